import { createHash } from 'node:crypto';
import type { Delta, Leaf, Plant } from '#shared/contract/garden';
import { estimateTokens } from '#shared/health/tokens';
import { readersOf } from '../agents/readers';
import type { Context } from '../context';
import type { LiveEntry } from '../memory/entry-id';
import { attachedTo } from '../memory/open';
import type { LiveFile } from '../memory/snapshot';
import type { View } from './view';

const OPENING_LENGTH = 320;

export const stampOf = (content: string) => createHash('sha1').update(content).digest('base64url').slice(0, 12);
export const stampOfFile = attachedTo(({ path, text }: LiveFile) => stampOf(`${path}\0${text}`));

export function openingOf(text: string): string {
  if (text.length <= OPENING_LENGTH) return text;
  return `${text.slice(0, OPENING_LENGTH).replace(/[\ud800-\udbff]$/, '')}…`;
}

function branchesOf(entries: readonly LiveEntry[]) {
  const branches: { readonly title: string; readonly leaves: Leaf[] }[] = [];
  entries.forEach(({ id, text, headings }, index) => {
    if (index === 0 || headings.join('\n') !== entries[index - 1]!.headings.join('\n')) {
      branches.push({ title: openingOf(headings.at(-1) ?? ''), leaves: [] });
    }
    branches.at(-1)!.leaves.push({ id, text: openingOf(text), tokens: estimateTokens(text) });
  });
  return branches;
}

export function plantsOf(context: Context, { snapshot, files }: View, known: ReadonlySet<string>): Delta<Plant> {
  const readers = readersOf(context, snapshot);
  const stamped = files.map((file) => {
    const { loaded } = readers(file.path);
    return { file, loaded, stamp: stampOfFile(file) + Number(loaded) };
  });
  return {
    stamps: stamped.map(({ stamp }) => stamp),
    fresh: stamped
      .filter(({ stamp }) => !known.has(stamp))
      .map(({ file, loaded, stamp }) => ({ stamp, loaded, file: file.path, branches: branchesOf(file.entries) })),
  };
}
