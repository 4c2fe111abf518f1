import { groupBy, unique } from '#shared/collections';
import { rejectedBy } from '#shared/decisions/agreement';
import { withAnchors } from '#shared/decisions/decision';
import { readRemark } from '#shared/decisions/remark';
import { textsOf } from '#shared/journal/crystal';
import { dayOf } from '#shared/journal/days';
import { lineKey } from '#shared/journal/notes';
import { GENERAL } from '#shared/journal/project';
import { type IndexPlace, storedAnswer } from '#core/base/cache';
import { isStanding, type Journal, type JournalRecord } from '#core/model/records/load';
import { marksOf } from '#core/model/records/marks';
import type { JournalContext } from '#core/model/records/open';
import { type Found, place } from './found';

function remarksIn(journal: Journal, record: JournalRecord): Found[] {
  const { crystal, source, at, lifecycle } = record;
  const lines = crystal.lines.filter(({ kind }) => kind === 'decision');
  const journalRoot = {
    root: record.place === 'memory' ? '' : source.slice(0, -crystal.path.length - 1),
    place: record.place,
  };
  const standing = lifecycle.state === 'superseded' ? 'superseded' : 'retired';
  return withAnchors(lines.map(({ text, line }) => readRemark(text, line))).map((reading) =>
    place(reading, journalRoot, crystal.path, {
      project: record.project,
      status: isStanding(record) ? 'accepted' : standing,
      changedAt: journal.byPath.get(lifecycle.supersededBy[0] ?? '')?.at ?? at,
      date: dayOf(at),
      recordedAt: at,
      agent: crystal.agent,
      machine: crystal.machine,
      checkpoint: source,
      evidence: textsOf(crystal, 'evidence'),
      remarks: [reading.text],
    }),
  );
}

function listRemarks(journal: Journal): Found[] {
  const firsts = new Map<string, Found>();
  for (const record of [...journal.records].reverse()) {
    for (const remark of remarksIn(journal, record)) {
      const key = `${remark.project} ${lineKey(remark.text)}`;
      const first = firsts.get(key);
      if (!first) firsts.set(key, remark);
      else if (first.status !== 'accepted')
        firsts.set(key, { ...first, status: remark.status, changedAt: remark.changedAt });
    }
  }
  return [...firsts.values()];
}

/** The decisions inside checkpoints and crystals. One that is repeated lies where it was first said, and stands while any mention does. */
export function journalRemarks(memory: IndexPlace, journal: Journal): Found[] {
  // A remark's day depends on the time zone.
  const key = `${journal.key} ${memory.environment.now().getTimezoneOffset()}`;
  return storedAnswer(memory, 'remarks', key, () => listRemarks(journal));
}

/** Retires the remarks whose lines the person has retired in the journal. */
export function applyMarks(loaded: JournalContext, remarks: readonly Found[]): Found[] {
  const marks = new Map(
    unique(remarks.map(({ project }) => project)).map((slug) => [slug, marksOf(loaded, slug ?? GENERAL)]),
  );
  return remarks.map((remark) => {
    const mark = marks.get(remark.project)!({ kind: 'decision', text: remark.text, at: remark.recordedAt! });
    return mark === 'retired' ? { ...remark, status: 'retired' } : remark;
  });
}

const precedes = (remark: Found, record: Found) => remark.recordedAt! <= (record.recordedAt ?? `${record.date}~`);

/** Gives a remark, as its successor, a later record of its project that turned down what the remark chose. */
function createOverruling(records: readonly Found[]): (remark: Found) => Found {
  const rejecting = records
    .filter(({ rejected, neverAccepted, proposal }) => rejected.length > 0 && !neverAccepted && !proposal)
    .map((record) => ({ record, rejects: rejectedBy(record) }));
  const byProject = groupBy(rejecting, ({ record }) => record.project);
  return (remark) => {
    const found = byProject
      .get(remark.project)
      ?.find(({ record, rejects }) => precedes(remark, record) && rejects(remark.title));
    if (!found) return remark;
    const target = `${encodeURI(found.record.path)}#${found.record.anchor ?? ''}`;
    return { ...remark, mentions: [{ direction: 'superseded-by', target, partial: false, formal: false }] };
  };
}

/**
 * Folds each remark that has a record of the same title into that record, which then knows its checkpoint. What a
 * record says of a remark by name goes before anything that their words suggest.
 */
export function absorbRemarks(records: readonly Found[], remarks: readonly Found[]): Found[] {
  const all = [...records];
  const keyOf = (project: string | null, title: string) => `${project ?? GENERAL} ${lineKey(title)}`;
  const places = new Map(
    records.flatMap(({ project, title, proposal }, index) => (proposal ? [] : [[keyOf(project, title), index]])),
  );
  const named = new Set(records.flatMap(({ mentions }) => mentions.map(({ target }) => target)));
  const overruled = createOverruling(records);
  for (const remark of remarks) {
    const isNamed = named.has(`${remark.path}#${remark.anchor}`);
    const index = places.get(keyOf(remark.project, remark.title)) ?? places.get(keyOf(null, remark.title));
    const record = index === undefined || isNamed ? undefined : all[index];
    if (!record) all.push(isNamed ? remark : overruled(remark));
    else {
      const checkpoint = record.checkpoint ?? (precedes(remark, record) ? remark.checkpoint : null);
      all[index!] = { ...record, checkpoint, remarks: [...(record.remarks ?? []), remark.text] };
    }
  }
  return all;
}
