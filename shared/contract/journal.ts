import { z } from 'zod';
import type { CrystalLine, Validation } from '../journal/crystal';
import type { Lifecycle } from '../journal/lifecycle';
import { runStatuses, type TimelineItem, timelineKinds } from '../journal/timeline';
import type { Session } from '../sessions/session';
import { ANYONE, read, returns, write } from './method';

/** Where a record is kept: in the memory, on this machine only, or in its project's own folder. */
export type Place = 'memory' | 'machine' | 'project';

export interface Written {
  /** Relative to the memory, or absolute outside it. */
  readonly path: string;
  readonly project: string;
  readonly place: Place;
}

export interface Recorded extends Written {
  /** Ids of the proposals that its memory candidates became. */
  readonly proposals: readonly string[];
  /** What `close` named that is no open loop, or more than one. */
  readonly unmatched: readonly string[];
}

export interface ShownLine extends CrystalLine {
  readonly project: string;
  readonly source: string;
  /** Why resume leaves it out, if it does. */
  readonly state: 'standing' | 'closed' | 'retired' | 'superseded' | 'rejected' | 'expired' | 'risky';
  /** Of a decision that holds only in part: the titles of what replaced the rest. */
  readonly amendedBy?: readonly string[];
  /** Whether a person closed or retired it, and can bring it back. */
  readonly reversible: boolean;
  /** How far it has got towards the lasting memory. */
  readonly promotion: 'none' | 'proposed' | 'promoted';
}

export interface RecordDetail {
  readonly lines: readonly ShownLine[];
  readonly closes: readonly string[];
  readonly changedFiles: readonly string[];
  readonly validation: Validation;
  readonly lifecycle: Lifecycle;
  readonly resumePrompt: string;
}

export interface EntryChange {
  readonly file: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** Another item of the timeline, or a proposal that waits for review. */
export interface ItemLink extends Pick<TimelineItem, 'id' | 'title'> {
  readonly kind: TimelineItem['kind'] | 'proposal';
}

export interface ItemDetail {
  readonly item: TimelineItem;
  readonly facts: readonly (readonly [label: string, value: string])[];
  readonly record?: RecordDetail;
  /** Markdown: a daily note, a decision's reason, a commit's message. */
  readonly text?: string;
  /** The end of a run's output, which only the machine that ran it has. */
  readonly output?: { readonly stdout: string; readonly stderr: string };
  readonly changes?: readonly EntryChange[];
  /** The id of a decision. */
  readonly decision?: string;
  readonly session?: Session;
  /** The checkpoints and proposals of a session. */
  readonly made?: readonly ItemLink[];
}

export interface Difference {
  /** Null where the memory had no commit yet. */
  readonly commit: string | null;
  /** From then to now; the first few hundred. */
  readonly changes: readonly EntryChange[];
  readonly files: number;
  readonly complete: boolean;
}

export interface Resume {
  readonly text: string;
  readonly project: string;
}

export interface Finding extends Validation {
  readonly source: string;
}

const text = z.string().trim().min(1);
const texts = z.array(z.string()).default([]);
const where = { project: z.string().optional(), cwd: z.string().optional() };
const record = z.object({
  ...where,
  body: z.string().optional(),
  title: z.string().optional(),
  agent: z.string().optional(),
  session: z.string().optional(),
  into: z.enum(['memory', 'project']).default('memory'),
  decisions: texts,
  findings: texts,
  deadEnds: texts,
  openLoops: texts,
  tests: texts,
  nextActions: texts,
  evidence: texts,
  memoryCandidates: texts,
  /** Open loops, each by its text or by words that only it holds. */
  close: texts,
});
const line = z.object({ source: text, line: z.number().int().positive() });
const output = z.object({ stdout: z.string(), stderr: z.string() });

export type RecordInput = z.output<typeof record>;

export const journalMethods = {
  'journal.checkpoint': write(record.required({ body: true }), returns<Recorded>(), ANYONE),
  /** Rolls up the checkpoints since the last crystal. With no body it takes their focus, and needs at least one. */
  'journal.crystal': write(record, returns<Recorded>(), ANYONE),
  'journal.resume': read(z.object(where), returns<Resume>(), ANYONE),
  /** The decisions, dead ends, loops and next actions of a project that still stand, newest first. */
  'journal.standing': read(z.object({ project: text }), returns<(ShownLine & { readonly at: string })[]>()),
  /** Records with errors or warnings, and annotations that do not apply. */
  'journal.validate': read(z.object({}), returns<{ checked: number; findings: Finding[] }>()),
  /** Holds for every line of the project with the same text. The file is not touched. */
  'journal.mark': write(
    line.extend({ state: z.enum(['closed', 'retired', 'standing']) }),
    returns<{ summary: string }>(),
  ),
  /** Puts a finding or dead end in the project's runbook, or queues a memory candidate for review. */
  'journal.promote': write(line, returns<{ summary: string; event: string | null }>()),
  'journal.timeline': read(
    z.object({
      kinds: z.array(z.enum(timelineKinds)).optional(),
      status: text.optional(),
      project: text.optional(),
      agent: text.optional(),
      machine: text.optional(),
      on: text.optional(),
      since: text.optional(),
      until: text.optional(),
      limit: z.number().int().nonnegative().optional(),
    }),
    returns<readonly TimelineItem[]>(),
  ),
  /** By id or by source. */
  'journal.item': read(z.object({ id: text }), returns<ItemDetail>()),
  'journal.difference': read(z.object({ at: z.iso.datetime() }), returns<Difference>()),
  'journal.startRun': write(
    z.object({
      ...where,
      command: z.array(z.string()).min(1),
      title: z.string().optional(),
      agent: z.string().optional(),
      pid: z.number(),
    }),
    returns<{ id: string }>(),
    ['cli'],
  ),
  'journal.keepOutput': write(output.extend({ id: text }), returns<null>(), ['cli']),
  'journal.endRun': write(
    z.object({
      id: text,
      status: z.enum(runStatuses).exclude(['running']),
      exitCode: z.number().nullable(),
      signal: z.string().nullable(),
    }),
    returns<null>(),
    ['cli'],
  ),
};
