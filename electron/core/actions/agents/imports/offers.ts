import path from 'node:path';
import { diffText } from '#shared/diff/diff';
import type { Change } from '#shared/diff/change';
import { readJson, writeJson } from '#core/base/disk';
import type { AgentsState } from '../state';

const fileOf = ({ snapshot }: AgentsState) => path.join(snapshot.memory.folders.data, 'offered.json');

/** The proposal in which each passage was offered, by its key. Nothing is offered twice, whatever the verdict was. */
export const offersOf = (state: AgentsState) =>
  new Map(Object.entries(readJson<Record<string, string>>(fileOf(state)) ?? {}));

export function noteOffer(state: AgentsState, keys: readonly string[], proposal: string): void {
  if (keys.length > 0)
    writeJson(fileOf(state), Object.fromEntries([...offersOf(state), ...keys.map((key) => [key, proposal])]));
}

/** The changes that add Markdown to the end of a file. */
export function appending({ snapshot }: AgentsState, file: string, added: string): Change[] {
  const document = snapshot.parse(file);
  const text = document?.text ?? '';
  const isTight = text.trim() === '' || (document?.blocks.at(-1)?.kind === 'item' && /^[-*+] /.test(added));
  const gap = (text === '' || text.endsWith('\n') ? '' : '\n') + (isTight || /\n\r?\n$/.test(text) ? '' : '\n');
  const next = text + (gap + added).replaceAll('\n', document?.lineEnd ?? '\n');
  return diffText(file, document ? text : null, next).filter(({ kind }) => kind !== 'layout');
}
