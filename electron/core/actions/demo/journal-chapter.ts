import path from 'node:path';
import { dayOf } from '#shared/journal/days';
import { namedProject } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { writeAtomically } from '#core/base/disk';
import { gatherCheckpoints } from '#core/model/records/gather';
import { endRun, startRun } from '#core/actions/journal/runs';
import { type RecordDraft, writeCheckpoint, writeRecord } from '#core/model/records/write-record';
import type { DemoMachine, Scene } from './scene';

interface Session {
  readonly daysAgo: number;
  readonly project: string;
  readonly agent: string;
  readonly machine: DemoMachine;
  readonly checkpoints: readonly RecordDraft[];
  /** The crystal's focus. A session without one is still under way. */
  readonly outcome?: string;
}

const sessions: readonly Session[] = [
  {
    daysAgo: 236.05,
    project: 'billing-api',
    agent: 'codex',
    machine: 'desktop',
    checkpoints: [],
    outcome: 'Both invoices are found, and the queue is to blame.',
  },
  {
    daysAgo: 96,
    project: 'website',
    agent: 'claude',
    machine: 'laptop',
    checkpoints: [
      {
        focus: 'Making the cove map load on a phone signal.',
        lines: {
          finding: ['The map tiles are nine tenths of the page weight.'],
          'open-loop': ['Ask the tile provider about an offline licence.'],
        },
      },
      {
        focus: 'Trying a static picture in place of the live map.',
        lines: { 'dead-end': ['A service worker cache for tiles: Safari empties it after a week without a visit.'] },
      },
    ],
    outcome: 'The map page opens with a picture and loads tiles on the first tap.',
  },
  {
    daysAgo: 24,
    project: 'billing-api',
    agent: 'codex',
    machine: 'desktop',
    checkpoints: [
      {
        focus: 'Finding out why two customers got the same statement twice.',
        lines: {
          finding: ['A statement job that runs past five minutes is taken for dead and handed to a second worker.'],
          'open-loop': ['Tell Tomos which customers were affected.'],
          evidence: ['Worker log, 02:05 to 02:12 on the first'],
        },
      },
      {
        focus: 'Stopping slow statement jobs from running twice.',
        lines: {
          'dead-end': ['Raising the job timeout to an hour: a crashed worker then blocks the whole month end.'],
          decision: ['Workers renew a lease on their job every thirty seconds.'],
          test: ['Killed a worker mid-job: another took over within a minute, and one statement went out.'],
        },
      },
    ],
    outcome: 'Statement jobs hold a lease, and none runs twice.',
  },
  {
    daysAgo: 17,
    project: 'newsletter',
    agent: 'gemini',
    machine: 'laptop',
    checkpoints: [
      {
        focus: 'Drafting the issue about the first cold swim.',
        lines: {
          finding: ['Gmail clips an issue at about 100 KB, which is three inline photographs.'],
          'open-loop': ['Choose the book for next month.'],
        },
      },
    ],
    outcome: 'The issue is drafted and the test mail looks right.',
  },
  {
    daysAgo: 11,
    project: 'website',
    agent: 'claude',
    machine: 'laptop',
    checkpoints: [
      {
        focus: 'Tide times are an hour out on the pages for late October.',
        lines: {
          finding: ['The tide service answers in UTC and does not say so.'],
          'open-loop': ['Rebuild the old posts that quote a tide time.'],
        },
      },
      {
        focus: 'Converting tide times at build time.',
        lines: {
          'dead-end': ["Converting in the browser: readers abroad then see their own time, not the cove's."],
          decision: ['Tide times are always shown in the time zone of the cove.'],
          'next-action': ['Add a test for the night the clocks change.'],
        },
      },
    ],
    outcome: 'Tide times are right on both sides of the clock change.',
  },
  {
    daysAgo: 4.2,
    project: 'billing-api',
    agent: 'claude',
    machine: 'laptop',
    checkpoints: [
      {
        focus: 'Adding credit notes for returned books.',
        closes: ['Tell Tomos which customers were affected.'],
        lines: {
          decision: ['Credit notes have a number series of their own.'],
          'open-loop': ['Round VAT on a part refund the way the invoice did.'],
        },
      },
      {
        focus: 'Working out how a credit note reaches the customer.',
        lines: {
          'dead-end': ['A negative invoice line: Stripe refuses an invoice whose total is below zero.'],
          finding: ['Stripe applies a credit note to the next invoice unless a refund is asked for.'],
        },
      },
      {
        focus: 'Showing credit notes on the monthly statement.',
        lines: {
          test: ['pnpm test: 212 passed.'],
          'open-loop': ['Ask Tomos whether credits should expire.'],
          evidence: ['src/credit-notes/issue.ts'],
        },
      },
    ],
    outcome: 'Credit notes can be issued and appear on statements.',
  },
  {
    daysAgo: 0.9,
    project: 'billing-api',
    agent: 'codex',
    machine: 'laptop',
    checkpoints: [
      {
        focus: 'Part refunds now round VAT by line. The PDF still shows the old total.',
        closes: ['Round VAT on a part refund the way the invoice did.'],
        lines: {
          'open-loop': ['The PDF template works out its own total.'],
          'next-action': ['Pass the stored total to the PDF template.'],
        },
      },
    ],
  },
];

const runs: readonly (readonly [daysAgo: number, project: string, title: string, command: string, exitCode: number])[] =
  [
    [25.3, 'billing-api', 'Month-end statements', 'pnpm statements', 1],
    [23.6, 'billing-api', 'Month-end statements', 'pnpm statements', 0],
    [19, 'website', 'Check every link', 'pnpm links', 0],
    [14, 'newsletter', 'Send the issue', 'pnpm send', 0],
    [10.6, 'website', 'Rebuild with new tide times', 'pnpm build', 0],
    [7, 'billing-api', 'Restore the backup into staging', 'scripts/restore staging', 0],
    [3.8, 'billing-api', 'Migrate staging', 'pnpm migrate', 0],
    [2, 'website', 'Check every link', 'pnpm links', 1],
  ];

const dailyNotes: Readonly<Record<number, string>> = {
  21: '## Call with Harbour Books\n\n- They want credit notes before the January returns.\n- [ ] Send an estimate.',
  8: '## A slow day\n\n- Eleven degrees in the water, eight out of it.\n- Idea for a post: what a tide table leaves out.',
};

const HOUR = 1 / 24;
const placeless = (name: string) => ({ ...namedProject(name), checkout: null });

function scenesOf({ daysAgo, agent, machine, checkpoints, outcome, ...session }: Session): Scene[] {
  const project = placeless(session.project);
  const steps = checkpoints.map(
    (draft) => (context: Context) =>
      writeCheckpoint(context.environment, context.folder(), project, { ...draft, agent }),
  );
  const rollUp = (focus: string) => (context: Context) => {
    const gathered = gatherCheckpoints(context.environment, context.folder(), project, { focus, agent });
    return writeRecord(context.environment, context.folder(), project, { ...gathered, kind: 'session' });
  };
  return [...steps, ...(outcome ? [rollUp(outcome)] : [])].map((play, step) => ({
    daysAgo: daysAgo - step * 1.3 * HOUR,
    machine,
    play,
  }));
}

function runScene([daysAgo, project, title, command, exitCode]: (typeof runs)[number]): Scene {
  const play = ({ environment, folder }: Context) => {
    const id = startRun(environment, folder(), placeless(project), { title, command });
    const end = new Date(environment.now().getTime() + title.length * 9000);
    endRun({ ...environment, now: () => end }, folder(), id, {
      status: exitCode === 0 ? 'completed' : 'failed',
      exitCode,
    });
  };
  return { daysAgo, machine: 'desktop', play };
}

function noteScene([daysAgo, text]: [string, string]): Scene {
  const play = ({ environment, folder }: Context) => {
    const day = dayOf(environment.now());
    writeAtomically(path.join(folder(), 'memory', `${day}.md`), `# ${day}\n\n${text}\n`);
  };
  return { daysAgo: Number(daysAgo), machine: 'laptop', play };
}

export const journalChapter: readonly Scene[] = [
  ...sessions.flatMap(scenesOf),
  ...runs.map(runScene),
  ...Object.entries(dailyNotes).map(noteScene),
];
