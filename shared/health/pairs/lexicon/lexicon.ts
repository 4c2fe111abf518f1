import { once } from '../../../remembering';
import { unique } from '../../../collections';
import { signatureKeyOf } from './key';
import { buildTables, type GroupKind } from './tables';

/** The build puts the result of `buildTables` here as JSON, since stemming the lists takes longer than a hook may. */
declare const LEXICON_TABLES: string | undefined;

/** A set of terms of which a rule picks one. */
export interface Group {
  readonly kind: GroupKind;
  /** Terms that name what the members are for. */
  readonly job: ReadonlySet<string>;
  /** The same for all groups that have one job. */
  readonly key: number;
}

export interface Lexicon {
  /** From stems, joined by spaces, to the term that stands for them. */
  readonly terms: ReadonlyMap<string, string>;
  /** Every start of a phrase, short of the whole, as stems. */
  readonly openers: ReadonlySet<string>;
  readonly groups: ReadonlyMap<string, readonly Group[]>;
  readonly empty: ReadonlySet<string>;
  readonly slight: ReadonlySet<string>;
  readonly ties: ReadonlySet<string>;
  readonly dropped: ReadonlySet<string>;
  readonly measures: ReadonlySet<string>;
  readonly undoing: ReadonlySet<string>;
}

function build(): Lexicon {
  const tables: ReturnType<typeof buildTables> =
    typeof LEXICON_TABLES === 'string' ? JSON.parse(LEXICON_TABLES) : buildTables();
  const groups = new Map<string, Group[]>();
  for (const { kind, job, members } of tables.groups) {
    const group = { kind, job: new Set(job), key: signatureKeyOf(unique(job).join()) };
    for (const term of members) groups.set(term, groups.get(term)?.concat(group) ?? [group]);
  }
  return {
    terms: new Map(tables.terms),
    openers: new Set(tables.openers),
    groups,
    empty: new Set(tables.empty),
    slight: new Set(tables.slight),
    ties: new Set(tables.ties),
    dropped: new Set(tables.dropped),
    measures: new Set(tables.measures),
    undoing: new Set(tables.undoing),
  };
}

/** Built on first use, so that a command which compares nothing does not pay for it. */
export const lexicon = once(build);
