import { compareText } from '#shared/collections';
import type { Examined, ShownChange, Warning } from '#shared/contract/review';
import { claimIn } from '#shared/health/pairs/surroundings';
import type { Relation } from '#shared/health/pairs/relation';
import { type Found, lookupIn } from '#shared/health/pairs/lookup';
import type { Placed } from '#shared/health/pairs/scope';
import { findSecrets, maskSecrets } from '#shared/safety/secrets';
import { isEntryKind } from '#shared/markdown/content';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { attachedTo } from '#shared/remembering';
import { storedAnswer } from '#core/base/cache';
import type { Context } from '#core/base/context';
import { retiredIn, retiredKey } from '#core/model/compost/retired';
import { marksOf } from '#core/model/compost/marks';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import { pastVerdicts, rejectionsOf } from './past';
import { readRoles, type Roles } from '#core/model/roles/read-roles';
import { checkedIn, comparableIn, isRecord } from '#core/model/compare/checks';
import { excerpt } from './file-warnings';
import { type Neighbours, neighboursIn } from '#core/model/compare/neighbours';

/** Past this many new entries in one item, the rest are left to the garden's flags. */
const MOST_COMPARED = 300;

interface Addition extends Placed {
  readonly n: number;
}

/** The entries that an item brings. One that only moves is not new. */
function additionsOf(snapshot: Snapshot, roles: Roles, { changes, source }: Examined): Addition[] {
  const checked = checkedIn(snapshot.config, roles);
  const removed = new Set(changes.map(({ before }) => before));
  return changes
    .flatMap(({ n, file, kind, before, after, headings, moved }): Addition[] => {
      if (!after || moved || source === 'consolidation' || !isMarkdown(file) || !checked(file)) return [];
      if (kind === 'file')
        return before === null ? comparableIn(parseLive(file, after)).map((entry) => ({ ...entry, n })) : [];
      const isEntry = kind !== 'layout' && kind !== 'rename' && kind !== 'opaque' && isEntryKind(kind);
      return isEntry && !isRecord(snapshot.parse(file)?.dialect ?? 'markdown')
        ? [{ n, file, text: after, headings }]
        : [];
    })
    .filter(({ text }) => !removed.has(text))
    .slice(0, MOST_COMPARED);
}

function listTurnedDown(snapshot: Snapshot) {
  return [
    ...rejectionsOf(snapshot).map((rejection) => ({ ...rejection, how: 'rejected' })),
    // Text that an accepted proposal removed does not count as text that the person rejected.
    ...retiredIn(snapshot).flatMap(({ file, text, why, how, event }) =>
      how === 'removed' ? [] : [{ file, text: text!, why, how, at: event.at }],
    ),
  ]
    .map((past) => ({ ...past, headings: [] }))
    .sort((a, b) => compareText(b.at, a.at));
}

const lookupTurnedDown = (snapshot: Snapshot, questions: number) =>
  lookupIn(
    storedAnswer(snapshot.memory, 'turned-down', retiredKey(snapshot), () => listTurnedDown(snapshot)),
    questions,
  );

/** The ledger keeps only the opening of a long text. */
const removalKey = (file: string, text: string) => `${file}\0${text.slice(0, 1000)}`;

/** The latest rejection of each removal. */
const refusedRemovalsIn = attachedTo(
  (snapshot: Snapshot) =>
    new Map(
      pastVerdicts(snapshot, Infinity, 'rejections')
        .reverse()
        .flatMap(({ changes, at, reason }) =>
          changes.flatMap(({ file, accepted, before, after, why }) =>
            accepted || !before || after !== null
              ? []
              : [[removalKey(file, before), { at, why: why ?? reason }] as const],
          ),
        ),
    ),
);

async function turnedDown(what: string, { at, why }: { at: string; why?: string | null }): Promise<Warning> {
  const reason = why ? `The reason: ${await excerpt(why, 300)}` : 'No reason was given.';
  return { kind: 'rejected-before', message: `${what} on ${at.slice(0, 10)}. ${reason}` };
}

/** Warns where an item removes what the person has refused to have removed. */
export async function removalWarnings(snapshot: Snapshot, { changes, source }: Examined): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const { n, file, before, after, moved } of source === 'consolidation' ? [] : changes) {
    const past = before && after === null && !moved && refusedRemovalsIn(snapshot).get(removalKey(file, before));
    if (past) warnings.push({ ...(await turnedDown(`Removing ${await excerpt(before)} was rejected`, past)), n, file });
  }
  return warnings;
}

/** The reason quotes single words, and one of them could be the other entry's secret. */
const because = async ({ why, item }: Found<Placed>) => ((await findSecrets(item.text)).length > 0 ? '' : ` (${why})`);

async function againstLive(found: Found<LiveEntry>): Promise<Warning> {
  const { id, file, text } = found.item;
  const verb = found.kind === 'duplicate' ? 'repeats' : 'contradicts';
  const message = `It ${verb} ${await excerpt(text)} in ${file}${await because(found)}.`;
  return { kind: found.kind, message, entry: { id, file, text: await maskSecrets(text) } };
}

/** The entry that a change replaces, as it reads now. */
function resolveTarget({ file, before, outdated }: Pick<ShownChange, 'file' | 'before' | 'outdated'>): string {
  return `${file}\0${outdated?.current ?? before}`;
}

const firstOf = <Item extends Relation>(found: readonly Item[], kind: Relation['kind']) =>
  found.filter((one) => one.kind === kind).slice(0, 1);

/** Gives a function that warns where an item repeats or contradicts what is live, waiting or turned down. */
export function likenessWarnings(
  context: Context,
  snapshot: Snapshot,
  pending: readonly Examined[],
  questions: number,
): (item: Examined) => Promise<Warning[]> {
  let refused: ReturnType<typeof lookupTurnedDown> | undefined;
  let neighbours: Neighbours | undefined;
  let waiting: ReturnType<typeof lookupIn<Addition & { readonly id: string }>> | undefined;

  return async (item) => {
    const roles = await readRoles(context, snapshot);
    const additions = additionsOf(snapshot, roles, item);
    if (additions.length === 0) return [];
    neighbours ??= await neighboursIn(context, snapshot);
    waiting ??= lookupIn(
      pending.flatMap((other) =>
        additionsOf(snapshot, roles, other).map((addition) => ({ ...addition, id: other.id })),
      ),
      questions,
    );
    refused ??= lookupTurnedDown(snapshot, questions);
    const replaced = new Set(item.kind === 'proposal' ? item.changes.map(resolveTarget) : []);
    const warnings: Warning[] = [];
    for (const addition of additions) {
      const { n, file, text } = addition;
      const claim = claimIn(addition);
      let live = neighbours(addition, claim).filter((found) => !replaced.has(`${found.item.file}\0${found.item.text}`));
      // The text of an edit or a commit is in the memory already, so one match is the text itself.
      const itself =
        item.kind === 'proposal'
          ? undefined
          : live.findLast((found) => found.item.file === file && found.item.text === text);
      if (itself) {
        const { keepsBoth } = await marksOf(snapshot);
        live = live.filter((found) => found !== itself && !keepsBoth(itself.item.id, found.item.id));
      }
      const own = await Promise.all(
        // A rule may stand in several files, and superseding only one would leave it live.
        [...live.filter(({ kind }) => kind === 'contradiction'), ...firstOf(live, 'duplicate')].map(againstLive),
      );
      const others =
        item.kind === 'proposal' ? waiting(addition, claim).filter((found) => found.item.id !== item.id) : [];
      for (const { kind, item: other } of [...firstOf(others, 'contradiction'), ...firstOf(others, 'duplicate')]) {
        const message = `It ${kind === 'duplicate' ? 'repeats' : 'contradicts'} a proposal that is waiting for review: ${await excerpt(other.text)}`;
        if (!own.some((warning) => warning.kind === kind)) own.push({ kind, message });
      }
      for (const { item: past } of firstOf(refused(addition, claim), 'duplicate'))
        own.push(await turnedDown(`${await excerpt(past.text)} was ${past.how}`, past));
      warnings.push(...own.map((warning) => ({ ...warning, n, file })));
    }
    return warnings;
  };
}
