import path from 'node:path';
import { diffText } from '#shared/diff/diff';
import type { Change } from '#shared/diff/change';
import { readJson, writeJson } from '#core/base/disk';
import type { Scene } from '../scene';

const fileOf = ({ snapshot }: Scene) => path.join(snapshot.memory.folders.data, 'offered.json');

/** The proposal in which each passage was offered, by its key. Nothing is offered twice, whatever the verdict was. */
export const offersOf = (scene: Scene) =>
  new Map(Object.entries(readJson<Record<string, string>>(fileOf(scene)) ?? {}));

export function noteOffer(scene: Scene, keys: readonly string[], proposal: string): void {
  if (keys.length > 0)
    writeJson(fileOf(scene), Object.fromEntries([...offersOf(scene), ...keys.map((key) => [key, proposal])]));
}

/** The changes that add Markdown to the end of a file. */
export function appending({ snapshot }: Scene, file: string, added: string): Change[] {
  const document = snapshot.parse(file);
  const text = document?.text ?? '';
  const isTight = text.trim() === '' || (document?.blocks.at(-1)?.kind === 'item' && /^[-*+] /.test(added));
  const gap = (text === '' || text.endsWith('\n') ? '' : '\n') + (isTight || /\n\r?\n$/.test(text) ? '' : '\n');
  const next = text + (gap + added).replaceAll('\n', document?.lineEnd ?? '\n');
  return diffText(file, document ? text : null, next).filter(({ kind }) => kind !== 'layout');
}
