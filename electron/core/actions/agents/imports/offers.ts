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

/** The changes that add Markdown to the end of a file, or after so many of its blocks. */
export function appending({ snapshot }: AgentsState, file: string, added: string, after?: number): Change[] {
  const document = snapshot.parse(file);
  const whole = document?.text ?? '';
  const last = document?.blocks.at((after ?? 0) - 1);
  const text = after === undefined ? whole : whole.slice(0, last!.end);
  const isTight = text.trim() === '' || (last?.kind === 'item' && /^[-*+] /.test(added));
  const gap = (text === '' || text.endsWith('\n') ? '' : '\n') + (isTight || /\n\r?\n$/.test(text) ? '' : '\n');
  const below = whole.slice(text.length).replace(/^\r?\n/, '');
  const next = text + (gap + added).replaceAll('\n', document?.lineEnd ?? '\n') + below;
  return diffText(file, document ? whole : null, next).filter(({ kind }) => kind !== 'layout');
}
