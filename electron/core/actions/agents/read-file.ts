import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { isGuarded, isOwnFile } from '#shared/format/paths';
import { maskSecrets } from '#shared/safety/secrets';
import { isMarkdown } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { readText } from '#core/base/disk';
import { isWithin } from '#core/base/paths';
import { listLocalNotes } from '#core/model/projects/local-notes';
import { resolveFile } from '#core/storage/memory/paths';
import { readAgentsState } from './state';
import { setupOrDefault } from './setup-record';

const LONGEST = 60_000;

const cut = (text: string) =>
  text.length > LONGEST ? `${text.slice(0, LONGEST)}\n[Cut here. Use search for the rest.]` : text;

/** Only what is live: nothing uncommitted, pending, retired or held back. */
export async function readForAgent(context: Context, typed: string | undefined): Promise<string> {
  const { live, snapshot } = await readAgentsState(context, {
    ...setupOrDefault(context.environment, ''),
    memory: context.folder(),
  });
  const isShown = (file: string) => isGuarded(file) && (isMarkdown(file) || !file.startsWith('.'));
  if (!typed) return cut(live.paths.filter(isShown).join('\n'));
  // The index of a project's notes gives absolute paths.
  const local = listLocalNotes(context.environment, context.folder()).find(
    (note) => note.path === path.normalize(typed),
  );
  if (local) return maskSecrets(cut(readText(local.path) ?? ''));
  const isInside = path.isAbsolute(typed) && isWithin(typed, context.folder());
  const file = await live.resolve(
    resolveFile(snapshot.memory, isInside ? path.relative(context.folder(), typed) : typed),
  );
  const text = file && !isOwnFile(file) ? await live.read(file) : null;
  if (text === null)
    throw new CoppiceError(
      'not-found',
      `The memory has no text file ${typed}.`,
      'Call read with no file for the list.',
    );
  return maskSecrets(cut(text));
}
