import type { Flag } from '#shared/contract/health';
import type { Context } from '#core/base/context';
import { type Marks, marksOf } from '#core/model/compost/marks';
import { attachedTo } from '#core/storage/memory/open';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { checksOf } from '#core/model/compare/checks';
import { expiredIn, unconfirmedIn } from './dated-flags';
import { deadReferences } from './dead-references';
import { supersededCitations } from './superseded';
import { type PairOfIds, type Survey, loadSurvey } from './survey';

type Flags = ReadonlyMap<string, readonly Flag[]>;

const DAY_MS = 86_400_000;
/** A project's files change with no change to the memory, so flags are worked out again after this long. */
const FRESH_MS = 60_000;
/** An entry that is like a hundred others needs no hundred flags: past this many it gains one only for an entry that has none. */
const MOST_PAIRS = 4;

function addPairs(files: Survey['files'], pairs: readonly PairOfIds[], add: (id: string, flag: Flag) => void): void {
  const places = new Map<string, { file: string; line: number; pairs: number }>();
  for (const [file, { ids, lines }] of files)
    ids.forEach((id, at) => places.set(id, { file, line: lines[at]!, pairs: 0 }));
  for (const { a, b, kind, why } of pairs) {
    const [first, second] = [places.get(a), places.get(b)];
    if (!first || !second) continue;
    if (first.pairs > 0 && second.pairs > 0 && Math.max(first.pairs, second.pairs) >= MOST_PAIRS) continue;
    const verb = kind === 'duplicate' ? 'Says the same as' : 'Disagrees with';
    const at = ({ file, line }: typeof first) => `${first.file === second.file ? '' : `${file}, `}line ${line}`;
    add(a, { kind, message: `${verb} ${at(second)}: ${why}.`, other: b, quote: '', confidence: 1 });
    add(b, { kind, message: `${verb} ${at(first)}: ${why}.`, other: a, quote: '', confidence: 1 });
    first.pairs++;
    second.pairs++;
  }
}

/** What is wrong with single entries, by kind and then by id. */
async function faultsIn(context: Context, snapshot: Snapshot, survey: Survey, marks: Marks) {
  // "Still true" answers for a reference only for a while, since its target can go afterwards.
  const trustedSince =
    context.environment.now().getTime() - (checksOf(snapshot.config).confirmAfterDays || Infinity) * DAY_MS;
  const doubted = (messages: Map<string, string>) =>
    [...messages].filter(([id]) => !(Date.parse(marks.confirmedAt.get(id) ?? '') > trustedSince));
  return {
    expired: [...(await expiredIn(context, snapshot, survey, marks))],
    superseded: doubted(await supersededCitations(context, snapshot, survey)),
    dead: doubted(await deadReferences(snapshot, survey)),
  };
}

/** The pairs that the person has not chosen to keep. */
function openPairs({ pairs }: Survey, { ledger }: Snapshot, { keepsBoth }: Marks): readonly PairOfIds[] {
  return ledger.activeEvents('keep-both').length > 0 ? pairs.filter(({ a, b }) => !keepsBoth(a, b)) : pairs;
}

async function workOut(context: Context, snapshot: Snapshot): Promise<Flags> {
  const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
  const { expired, superseded, dead } = await faultsIn(context, snapshot, survey, marks);
  const flags = new Map<string, Flag[]>();
  const add = (id: string, flag: Flag) => flags.get(id)?.push(flag) ?? flags.set(id, [flag]);
  const addAll = (kind: Flag['kind'], messages: Iterable<[string, string]>) => {
    for (const [id, message] of messages) add(id, { kind, message, other: null, quote: '', confidence: 1 });
  };
  addAll('expired', expired);
  addPairs(survey.files, openPairs(survey, snapshot, marks), add);
  addAll('superseded', superseded);
  addAll('dead-reference', dead);
  addAll('unconfirmed', await unconfirmedIn(context, snapshot, survey, marks));
  return flags;
}

/** How many entries have a flag other than age. Unlike `flagsOf`, it need not read every entry's history. */
export async function countFlagged(context: Context, snapshot: Snapshot): Promise<number> {
  const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
  const ids = new Set(
    Object.values(await faultsIn(context, snapshot, survey, marks)).flatMap((faults) => faults.map(([id]) => id)),
  );
  for (const { a, b } of openPairs(survey, snapshot, marks)) ids.add(a).add(b);
  return ids.size;
}

const knownOf = attachedTo((_snapshot: Snapshot) => ({ key: '', flags: new Map() as Flags }));

/** The flags of each entry that has any, by id, the gravest first. */
export async function loadFlags(context: Context, snapshot: Snapshot): Promise<Flags> {
  const { environment, folder } = snapshot.memory;
  const known = knownOf(snapshot);
  const key = JSON.stringify([Math.floor(environment.now().getTime() / FRESH_MS), readProjects(environment, folder)]);
  if (known.key !== key) Object.assign(known, { flags: await workOut(context, snapshot), key });
  return known.flags;
}
