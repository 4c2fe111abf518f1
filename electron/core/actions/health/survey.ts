import { fingerprint } from '#shared/diff/change';
import { type Relation, wordsAtFault } from '#shared/health/pairs/relation';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { pairsByEntry, relate } from '#shared/health/pairs/pairs';
import { type Reference, referencesOf } from '#shared/health/references/references';
import { type WorkHistory, workHistoryIn } from '#shared/health/stale/work-history';
import { attachedTo } from '#shared/remembering';
import { storedIndex } from '#core/base/cache';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Memory } from '#core/storage/memory/open';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { checkedIn, comparableIn, isRecord } from '#core/model/compare/checks';
import { candidatesIn, claimReader } from '#core/model/compare/neighbours';
import { paced } from '#core/model/compare/pace';

/** What the text of one file says, whatever the day and whatever the person has marked. */
export interface FileSurvey extends WorkHistory {
  readonly blob: string;
  readonly ids: readonly string[];
  readonly lines: readonly number[];
  /** A print of each entry's headings and lead-in, which set its scope and are no part of its id. */
  readonly places: readonly string[];
  /** The entries that have a deadline, by position. */
  readonly dated: readonly (readonly [position: number, text: string])[];
  readonly references: readonly (readonly [position: number, references: readonly Reference[]])[];
}

export interface PairOfIds extends Omit<Relation, 'isOfValues'> {
  readonly a: string;
  readonly b: string;
  /** The words at fault in each. */
  readonly quotes: readonly [string, string];
}

export interface Survey {
  readonly files: ReadonlyMap<string, FileSurvey>;
  /** Contradictions first, then the strongest. */
  readonly pairs: readonly PairOfIds[];
}

/** Past this many new entries, one pass over everything is quicker than a look-up for each. */
const MOST_LOOKUPS = 400;
/** Such an entry names a thing in order to say that it is, or must stay, away. */
const OF_ABSENCE =
  /\b(?:never|don't|do not|no longer|not exist|removed|deleted|renamed|moved|used to|formerly|instead of|will|todo|create|generated?|gitignored?|e\.g\.)(?!\w)/i;

/** Pairs name their entries by position in `files`, which keeps the index small. */
interface Stored {
  readonly files: [string, FileSurvey][];
  readonly pairs: [
    a: number,
    b: number,
    kind: Relation['kind'],
    why: string,
    strength: number,
    quotes: PairOfIds['quotes'],
  ][];
}

const idsOf = (files: Stored['files']) => files.flatMap(([, { ids }]) => ids);
const numbered = (files: Stored['files']) => new Map(idsOf(files).map((id, at) => [id, at]));

function encode({ files, pairs }: Survey): string {
  const numbers = numbered([...files]);
  const rows = pairs.map(({ a, b, kind, why, strength, quotes }) => [
    numbers.get(a),
    numbers.get(b),
    kind,
    why,
    strength,
    quotes,
  ]);
  return JSON.stringify({ files: [...files], pairs: rows });
}

function decode(bytes: Buffer): Survey {
  const { files, pairs } = JSON.parse(bytes.toString()) as Stored;
  const ids = idsOf(files);
  return {
    files: new Map(files),
    pairs: pairs.map(([a, b, kind, why, strength, quotes]) => ({
      kind,
      why,
      strength,
      a: ids[a]!,
      b: ids[b]!,
      quotes,
    })),
  };
}

const stateOf = attachedTo((_memory: Memory) => ({ turn: Promise.resolve() as Promise<unknown> }));

export function surveyFile(snapshot: Snapshot, path: string, now: Date): FileSurvey {
  const file = snapshot.parse(path);
  const entries = file && !isRecord(file.dialect) ? file.entries : [];
  return {
    blob: snapshot.files.get(path)!.id,
    ids: entries.map(({ id }) => id),
    lines: entries.map(({ line }) => line),
    places: entries.map(({ headings, leadIn }) => fingerprint([...headings, leadIn].join('\n'))),
    ...workHistoryIn(entries),
    dated: entries.flatMap(({ text }, at) => (deadlineOf(text, now) ? [[at, text.slice(0, 2000)] as const] : [])),
    references: entries.flatMap(({ text }, at) => {
      const references = referencesOf(text).filter(
        ({ kind }) => (kind !== 'path' && kind !== 'name') || !OF_ABSENCE.test(text),
      );
      return references.length > 0 ? [[at, references] as const] : [];
    }),
  };
}

function pairOf(relation: Relation, a: LiveEntry, b: LiveEntry): PairOfIds {
  const { kind, why, strength } = relation;
  return {
    kind,
    why,
    strength,
    a: a.id,
    b: b.id,
    quotes: [wordsAtFault(relation, a.text), wordsAtFault(relation, b.text)],
  };
}

async function pairAll(context: Context, snapshot: Snapshot, paths: readonly string[]): Promise<PairOfIds[]> {
  const readClaim = claimReader();
  await candidatesIn(context, snapshot, readClaim);
  const entries = paths.flatMap((path) => comparableIn(snapshot.parse(path)));
  const pause = paced(context, 'Comparing entries', entries.length * 2);
  const claims = [];
  for (const entry of entries) await pause(claims.push(readClaim(entry)));
  const pairs: PairOfIds[] = [];
  let done = entries.length;
  for (const some of pairsByEntry(entries, claims)) {
    for (const pair of some) pairs.push(pairOf(pair, entries[pair.a]!, entries[pair.b]!));
    await pause(++done);
  }
  return pairs;
}

/** As in `pairAll`, the earlier entry comes first, and roles play no part, since they change while the entries stay. */
async function pairNew(
  context: Context,
  snapshot: Snapshot,
  fresh: readonly LiveEntry[],
  order: ReadonlyMap<string, number>,
): Promise<PairOfIds[]> {
  const readClaim = claimReader();
  const candidates = await candidatesIn(context, snapshot, readClaim);
  const pairs = new Map<string, PairOfIds>();
  for (const entry of fresh) {
    for (const other of candidates(readClaim(entry))) {
      const [a, b] = order.get(other.id)! < order.get(entry.id)! ? [other, entry] : [entry, other];
      const relation = a.id !== b.id && relate(a, readClaim(a), b, readClaim(b));
      if (relation) pairs.set(a.id + b.id, pairOf(relation, a, b));
    }
  }
  return [...pairs.values()];
}

/** The entries of a file that still have their headings and their order, and so their pairs. */
function unmoved(before: FileSurvey | undefined, after: FileSurvey): Set<string> {
  const positions = new Map(before?.ids.map((id, at) => [id, at]));
  let last = -1;
  return new Set(
    after.ids.filter((id, at) => {
      const was = positions.get(id) ?? -1;
      if (was < last || before?.places[was] !== after.places[at]) return false;
      last = was;
      return true;
    }),
  );
}

async function update(context: Context, snapshot: Snapshot): Promise<Survey> {
  const index = storedIndex(snapshot.memory, 'survey', { encode, decode });
  const earlier: Survey = index.get() ?? { files: new Map(), pairs: [] };
  const paths = snapshot.gardenPaths.filter(checkedIn(snapshot.config, await readRoles(context, snapshot)));
  const changed = paths.filter((path) => earlier.files.get(path)?.blob !== snapshot.files.get(path)!.id);
  if (changed.length === 0 && paths.length === earlier.files.size) return earlier;

  const files = new Map(paths.map((path) => [path, earlier.files.get(path)!]));
  const gone = new Set([...earlier.files].flatMap(([path, { ids }]) => (files.has(path) ? [] : ids)));
  const fresh: LiveEntry[] = [];
  const pause = paced(context, 'Reading entries', changed.length * 10);
  for (const [done, path] of changed.entries()) {
    const [before, after] = [earlier.files.get(path), surveyFile(snapshot, path, context.environment.now())];
    files.set(path, after);
    const same = unmoved(before, after);
    for (const id of before?.ids ?? []) if (!same.has(id)) gone.add(id);
    for (const entry of comparableIn(snapshot.parse(path))) if (!same.has(entry.id)) fresh.push(entry);
    await pause(done * 10);
  }
  const order = numbered([...files]);
  const pairs =
    fresh.length > MOST_LOOKUPS || earlier.files.size === 0
      ? await pairAll(context, snapshot, paths)
      : earlier.pairs
          .filter(({ a, b }) => !gone.has(a) && !gone.has(b))
          .concat(await pairNew(context, snapshot, fresh, order));
  const rank = ({ kind, strength }: Relation) => strength + (kind === 'contradiction' ? 1 : 0);
  const by = (side: 'a' | 'b', one: PairOfIds, other: PairOfIds) => order.get(one[side])! - order.get(other[side])!;
  pairs.sort((one, other) => rank(other) - rank(one) || by('b', one, other) || by('a', one, other));
  const survey = { files, pairs };
  index.put(survey, changed.length + fresh.length, paths.length);
  return survey;
}

/** Reads only the files that have changed since the last survey, in this process or another, and compares only their new entries. */
export function loadSurvey(context: Context, snapshot: Snapshot): Promise<Survey> {
  const state = stateOf(snapshot.memory);
  const survey = state.turn.then(() => update(context, snapshot));
  state.turn = survey.catch(() => {});
  return survey;
}
