import type { Reading } from './decision';

const IN_TEXT = /`([^`\s]{3,200})`|\]\(([^)\s]{3,200})\)/g;
const PATH = /^(?:\.{1,2}\/)*[\p{L}\p{N}_.@-]+(?:\/[\p{L}\p{N}_.@[\]-]+)*$/u;

export interface Citation {
  readonly path: string;
  /** Given as evidence, so it is surely meant as a file. Other names may be examples or plans. */
  readonly certain: boolean;
}

function asPath(written: string): string | null {
  const path = written.slice(0, 200).replace(/(?::\d+(?:[-:]\d+)?|#.*)$/, '');
  return PATH.test(path) && /\.[a-z]\w{0,7}$|^(?:Dockerfile|Makefile)$/i.test(path) ? path : null;
}

function pathsIn(text: string): string[] {
  return Array.from(text.matchAll(IN_TEXT), (found) => asPath(found[1] ?? found[2]!) ?? []).flat();
}

/** The files that a decision names, in code marks, links or its evidence. */
export function citationsOf({ text, evidence }: Pick<Reading, 'text' | 'evidence'>): Citation[] {
  const certain = new Set(evidence.flatMap((item) => [...pathsIn(item), asPath(item.split(/[\s,]/)[0]!) ?? []].flat()));
  return [...new Set([...certain, ...pathsIn(text)])].map((path) => ({ path, certain: certain.has(path) }));
}
