import { isArchive } from '#shared/archive/archive';
import { groupBy } from '#shared/collections';
import { fulfils } from '#shared/health/stale/plans';
import { lookupKeyOf, mentionOf } from '#shared/health/stale/removals';
import type { Located } from '#shared/health/stale/work-history';
import type { Rule } from '#shared/health/thresholds';
import type { Roles } from '#core/model/roles/read-roles';
import { readByFile } from '#core/storage/memory/by-file';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { type Finding, finding, placeFrom } from './finding';
import { type FileSurvey, type Survey, surveyFile } from './survey';
import type { WrittenAt } from './written-at';

interface Place {
  readonly file: string;
  readonly position: number;
  readonly id: string;
  readonly line: number;
}

/** A removal or a delivery stays true once its entry is archived. Nothing in an archive can itself be overtaken. */
function readArchives(snapshot: Snapshot) {
  return readByFile(snapshot, 'archived-work', snapshot.gardenPaths.filter(isArchive), (file): FileSurvey => ({
    ...surveyFile(snapshot, file, snapshot.memory.environment.now()),
    names: '',
    plans: [],
    focuses: [],
  }));
}

/** The entries that a later entry has made untrue: it removes what they name, does what they plan, or sets a new focus. */
export async function findOvertaken(
  snapshot: Snapshot,
  survey: Survey,
  roles: Roles,
  writtenAt: WrittenAt,
): Promise<Finding[]> {
  const files = new Map([...survey.files, ...readArchives(snapshot)]);
  const found: Finding[] = [];
  const placeOf = (file: string, position: number): Place => {
    const { ids, lines } = files.get(file)!;
    return { file, position, id: ids[position]!, line: lines[position]! };
  };
  const all = <Found>(pick: (file: FileSurvey) => readonly Located<Found>[]) =>
    [...files].flatMap(([file, own]) => pick(own).map(([at, what]) => ({ ...placeOf(file, at), what })));
  const timeOf = ({ file, position }: Place) => writtenAt(file, position);
  const meet = (one: Place, other: Place) => one.id !== other.id && roles.areReadTogether(one.file, other.file);
  const flag = (rule: Rule, place: Place, quote: string, later: Place, news: string) => {
    const message = `“${quote}” was overtaken by ${placeFrom(place.file, later)}, which ${news}.`;
    found.push(finding(place.id, 'overtaken', rule, { message, quote, other: later.id }));
  };

  for (const [name, notices] of groupBy(
    all((file) => file.removals),
    ({ what }) => what.name,
  )) {
    const key = ` ${lookupKeyOf(name)} `;
    const mentions = [...files]
      .filter(([, { names }]) => names.includes(key))
      .flatMap(([file]) =>
        (snapshot.parse(file)?.entries ?? []).flatMap((entry, position) => {
          const quote = entry.wholeFile ? null : mentionOf(entry, name);
          return quote ? [{ ...placeOf(file, position), quote }] : [];
        }),
      );
    for (const notice of notices) {
      const near = mentions.filter((mention) => meet(mention, notice));
      if (near.length === 0) continue;
      // What is spoken of after its removal has come back.
      if (Math.max(...(await Promise.all(near.map(timeOf)))) > (await timeOf(notice))) continue;
      for (const mention of near) flag('names-removed', mention, mention.quote, notice, `says “${notice.what.quote}”`);
    }
  }

  const deliveries = all((file) => file.deliveries).flatMap((done) => done.what.terms.map((term) => ({ term, done })));
  const byTerm = groupBy(deliveries, ({ term }) => term);
  for (const plan of all((file) => file.plans)) {
    // A delivery has most of the plan's terms, and so one of any two.
    const lists = plan.what.terms.map((term) => byTerm.get(term) ?? []).sort((a, b) => a.length - b.length);
    for (const { done } of lists.slice(0, Math.floor(lists.length / 4) + 1).flat()) {
      if (!fulfils(done.what, plan.what) || !meet(plan, done) || (await timeOf(done)) < (await timeOf(plan))) continue;
      flag('plan-fulfilled', plan, plan.what.quote, done, `has “${done.what.quote}” as done`);
      break;
    }
  }

  const focuses = await Promise.all(
    all((file) => file.focuses).map(async (one) => ({ ...one, at: await timeOf(one) })),
  );
  focuses.sort((a, b) => b.at - a.at);
  for (const focus of focuses) {
    const later = focuses.find((other) => other.at > focus.at && other.file === focus.file);
    if (later) flag('older-focus', focus, focus.what, later, 'names a newer focus');
  }
  return found;
}
