import { DROPPED, EMPTY, MEASURES, SLIGHT, TIES, UNDOING } from './grammar';
import { OPPOSITES, SETTINGS } from './opposites';
import { RIVALS } from './rivals';
import { stem } from './stem';
import { SYNONYMS } from './synonyms';

export type GroupKind = 'rival' | 'setting' | 'opposite';

/** Stems the word lists. The result survives JSON, so the build can do this once for every process. */
export function buildTables() {
  const terms = new Map<string, string>();
  const openers = new Set<string>();
  const groups: { kind: GroupKind; job: string[]; members: string[] }[] = [];
  const keyOf = (phrase: string) => phrase.trim().split(' ').map(stem).join(' ');
  const termOf = (phrase: string) => terms.get(keyOf(phrase)) ?? keyOf(phrase);
  const define = (spellings: readonly string[]) => {
    const term = termOf(spellings[0]!);
    for (const key of spellings.map(keyOf)) {
      if (!terms.has(key)) terms.set(key, term);
      for (let end = key.indexOf(' '); end > 0; end = key.indexOf(' ', end + 1)) openers.add(key.slice(0, end));
    }
    return term;
  };
  for (const line of SYNONYMS.trim().split('\n')) define(line.split(','));
  for (const [kind, table] of [
    ['rival', RIVALS],
    ['setting', SETTINGS],
    ['opposite', OPPOSITES],
  ] as const) {
    for (const line of table.trim().split('\n')) {
      const [job = '', members = ''] = line.split(':');
      groups.push({
        kind,
        job: job.split(' ').map(termOf),
        members: members.split(',').map((member) => define(member.split('/'))),
      });
    }
  }
  return {
    terms: [...terms],
    openers: [...openers],
    groups,
    empty: EMPTY,
    slight: SLIGHT.map(termOf),
    ties: TIES.map(termOf),
    dropped: DROPPED.map(termOf),
    measures: MEASURES.map(termOf),
    undoing: UNDOING.map(termOf),
  };
}
