import { DAY_MS } from '#shared/calendar';
import { type HandCommit, commitByHand } from './by-hand';
import { type Notes, commitSubjects, notes } from './notes';
import type { Scene } from './scene';

const ADDED = /^@(\d+) /gm;

export const daysBefore = (now: Date, days: number) => new Date(now.getTime() - days * DAY_MS);

/** A file as it stood so many days ago. */
function textOn({ text }: Notes, daysAgo: number, now: Date): string {
  return text
    .replace(/^@(\d+) (.*\n)/gm, (_, added: string, line: string) => (Number(added) >= daysAgo ? line : ''))
    .replace(/\{-(\d+)\}/g, (_, days: string) =>
      daysBefore(now, Number(days)).toLocaleDateString('en-GB', { dateStyle: 'long' }),
    )
    .replace(/\n{3,}/g, '\n\n')
    .replace(/\n\n$/, '\n');
}

const daysOf = ({ daysAgo, text }: Notes) => [daysAgo, ...Array.from(text.matchAll(ADDED), ([, days]) => Number(days))];

/** The time before Coppice: one commit for each day on which the owner added something. */
export function firstYear(now: Date): Scene {
  const days = [...new Set(notes.flatMap(daysOf))].sort((a, b) => b - a);
  const commits = days.map((daysAgo, index): HandCommit => ({
    at: daysBefore(now, daysAgo),
    subject: index === 0 ? 'Start a shared memory' : commitSubjects[index % commitSubjects.length]!,
    files: new Map(
      notes.filter((each) => daysOf(each).includes(daysAgo)).map((each) => [each.file, textOn(each, daysAgo, now)]),
    ),
  }));
  return { daysAgo: days[0]!, machine: 'laptop', play: (context) => commitByHand(context, commits) };
}
