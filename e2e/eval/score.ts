import fs from 'node:fs';
import path from 'node:path';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { findPairs } from '#shared/health/pairs/pairs';
import type { Placed } from '#shared/health/pairs/scope';
import { parseFile } from '#shared/markdown/parse';

interface Labels {
  readonly duplicate: readonly { a: string; b: string }[];
  readonly contradiction: readonly { a: string; b: string }[];
  readonly expired: readonly string[];
}

export interface Score {
  readonly right: number;
  /** Flagged, and not labelled. */
  readonly wrong: readonly string[];
  /** Labelled, and not flagged. */
  readonly missed: readonly string[];
}

/** The labels say what had expired at the end of 2026, so the score does not drift with the clock. */
const TODAY = '2026-12-25';

export const precisionOf = ({ right, wrong }: Score) => (right === 0 ? 0 : right / (right + wrong.length));
export const recallOf = ({ right, missed }: Score) => (right === 0 ? 0 : right / (right + missed.length));

export function total(scores: readonly Score[]): Score {
  return {
    right: scores.reduce((sum, { right }) => sum + right, 0),
    wrong: scores.flatMap(({ wrong }) => wrong),
    missed: scores.flatMap(({ missed }) => missed),
  };
}

function score(found: readonly string[], labelled: readonly string[]): Score {
  const wrong = found.filter((one) => !labelled.includes(one));
  return { right: found.length - wrong.length, wrong, missed: labelled.filter((one) => !found.includes(one)) };
}

function entriesIn(garden: string): Placed[] {
  const files = fs.readdirSync(garden, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
  return files.sort().flatMap((name) => {
    const file = name.replaceAll(path.sep, '/');
    const { entries } = parseFile(file, fs.readFileSync(path.join(garden, name), 'utf8'));
    return entries.map((entry) => ({ ...entry, file }));
  });
}

/** Scores every garden in a folder: a memory beside its `NAME.labels.json`. A pair is right only with the right kind. */
export function scoreGardens(folder: string): { name: string; pairs: Score; expiry: Score }[] {
  const names = fs.readdirSync(folder).flatMap((file) => /^(.+)\.labels\.json$/.exec(file)?.[1] ?? []);
  return names.sort().map((name) => {
    const labels = JSON.parse(fs.readFileSync(path.join(folder, `${name}.labels.json`), 'utf8')) as Labels;
    const entries = entriesIn(path.join(folder, name));
    const pair = (kind: string, ...texts: string[]) => `${kind}: ${texts.sort().join('  <>  ')}`;
    const found = findPairs(entries).map(({ kind, a, b }) => pair(kind, entries[a]!.text, entries[b]!.text));
    const labelled = (['duplicate', 'contradiction'] as const).flatMap((kind) =>
      labels[kind].map(({ a, b }) => pair(kind, a, b)),
    );
    const expired = entries
      .map(({ text }) => text)
      .filter((text) => (deadlineOf(text, new Date(TODAY))?.day ?? TODAY) < TODAY);
    return { name, pairs: score(found, labelled), expiry: score(expired, labels.expired) };
  });
}
