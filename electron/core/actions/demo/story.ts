import { HERMES_FILE } from './notes';
import type { DemoMachine } from './scene';

/** An addition under a heading, or a new wording. Old entries are named by how they start. */
export type Edit =
  | { readonly add: string; readonly under?: string }
  | { readonly replace: string; readonly with: string };

export interface Suggestion {
  readonly daysAgo: number;
  readonly machine: DemoMachine;
  readonly agent: 'codex' | 'claude' | 'gemini';
  readonly file: string;
  readonly title: string;
  readonly why: string;
  readonly edits: readonly Edit[];
  /** Without one, it is still waiting. */
  readonly verdict?: 'approve' | { readonly reject: string };
}

const AGENTS = 'AGENTS.md';
const VOICE = 'personal/my-voice.md';
const STYLE = 'personal/working-style.md';
const WEBSITE = 'projects/website/notes.md';
const BILLING = 'projects/billing-api/notes.md';

export const suggestions: readonly Suggestion[] = [
  {
    daysAgo: 390,
    machine: 'desktop',
    agent: 'codex',
    file: BILLING,
    title: 'Credit notes and rounding',
    why: 'Both came up while fixing the statement that was a penny out.',
    edits: [
      { add: 'Round VAT once for each invoice, not for each line.', under: 'Shape' },
      { add: 'A credit note is the only way to change an issued invoice.', under: 'Shape' },
    ],
    verdict: 'approve',
  },
  {
    daysAgo: 200,
    machine: 'laptop',
    agent: 'codex',
    file: AGENTS,
    title: 'pnpm everywhere',
    why: 'You corrected me twice after I ran yarn install.',
    edits: [{ add: 'Install packages with pnpm, never yarn.', under: 'Code' }],
    verdict: 'approve',
  },
  {
    daysAgo: 140,
    machine: 'desktop',
    agent: 'gemini',
    file: BILLING,
    title: 'Runtime and retries',
    why: 'Read from the Dockerfile and the worker settings during the upgrade.',
    edits: [
      { add: 'The service runs on Node 22.', under: 'Shape' },
      { add: 'Retry a failed webhook 5 times.', under: 'Stripe' },
    ],
    verdict: 'approve',
  },
  {
    daysAgo: 52,
    machine: 'laptop',
    agent: 'gemini',
    file: VOICE,
    title: 'Livelier endings',
    why: 'Posts that end with a prompt tend to get more replies.',
    edits: [{ add: 'Close every post with an upbeat call to action.', under: 'Endings' }],
    verdict: { reject: 'No happy endings.' },
  },
  {
    daysAgo: 19,
    machine: 'laptop',
    agent: 'claude',
    file: WEBSITE,
    title: 'What the map page taught us',
    why: 'Each of these cost a failed build this week.',
    edits: [
      { add: 'Map tiles are served from our own bucket.', under: 'Stack' },
      { add: 'Every branch gets a preview address.', under: 'Publishing' },
      { add: 'Serve photographs as AVIF with a JPEG fallback.', under: 'Pictures' },
    ],
    verdict: 'approve',
  },
  {
    daysAgo: 11,
    machine: 'desktop',
    agent: 'codex',
    file: STYLE,
    title: 'How you like to be asked',
    why: 'You answered the numbered questions at once and left the others.',
    edits: [
      { add: 'Number your questions, so that I can answer by number.', under: 'Answers' },
      { add: 'Start with the step most likely to fail.', under: 'Planning' },
    ],
    verdict: 'approve',
  },
  {
    daysAgo: 4,
    machine: 'laptop',
    agent: 'claude',
    file: 'projects/newsletter/notes.md',
    title: 'Replies and the winter issue',
    why: 'You asked for both while we drafted the last issue.',
    edits: [
      { add: 'Quote one reply from a reader, with their permission.', under: 'Contents' },
      { add: 'Winter issues carry the cold-water warning.', under: 'Contents' },
    ],
    verdict: 'approve',
  },
  {
    daysAgo: 1.1,
    machine: 'desktop',
    agent: 'codex',
    file: STYLE,
    title: 'Run tests before summarising',
    why: 'You asked “did you run them?” after three of my last four summaries.',
    edits: [{ add: 'Run the tests before you summarise, and quote the count.', under: 'Reviews' }],
  },
  {
    daysAgo: 0.2,
    machine: 'desktop',
    agent: 'claude',
    file: 'projects/billing-api/runbook.md',
    title: 'Check for locked jobs at month end',
    why: 'The statement run waited forty minutes on a job that a dead worker still held.',
    edits: [{ add: 'Release any job locked for over an hour before the statement run.', under: 'Month end' }],
  },
  {
    daysAgo: 0.014,
    machine: 'laptop',
    agent: 'gemini',
    file: VOICE,
    title: 'Shorter openings, fewer hedges',
    why: 'You cut the first paragraph of both drafts and removed “perhaps” five times.',
    edits: [
      { replace: 'Keep sentences', with: 'Keep sentences under twenty words, and open with a concrete scene.' },
      { add: 'Drop hedges such as *perhaps* and *arguably*.', under: 'Words' },
      { add: 'Close each post with an upbeat call to action.', under: 'Endings' },
    ],
  },
];

/** What the owner did in the garden. Entries are named by how they start. */
export type Tending = { readonly daysAgo: number; readonly machine: DemoMachine } & (
  | { readonly prune: readonly string[]; readonly why: string }
  | { readonly supersede: string; readonly with: string; readonly why: string }
  | { readonly archive: readonly string[] }
  | { readonly pin: readonly string[] }
  | { readonly confirmAllBut: readonly string[] }
);

export const tendings: readonly Tending[] = [
  {
    daysAgo: 410,
    machine: 'laptop',
    pin: ['Never push to main', 'End on an honest', 'Money is stored', 'Strip location', 'Vegetarian'],
  },
  {
    daysAgo: 365,
    machine: 'laptop',
    prune: ['I am away sailing', 'Hold all dependency'],
    why: 'The dates have passed.',
  },
  {
    daysAgo: 340,
    machine: 'laptop',
    supersede: 'Deploy the site by dragging',
    with: 'Netlify deploys the site on every push to main.',
    why: 'I uploaded the wrong folder once too often.',
  },
  {
    daysAgo: 236,
    machine: 'desktop',
    supersede: 'Background jobs go through',
    with: 'Background jobs are rows in a Postgres table.',
    why: 'Redis lost two jobs in a restart.',
  },
  {
    daysAgo: 96,
    machine: 'laptop',
    supersede: 'Netlify deploys the site',
    with: 'Cloudflare Pages deploys the site on every push to main.',
    why: 'The photographs used up the free bandwidth.',
  },
  { daysAgo: 75, machine: 'desktop', archive: ['Set up the staging', 'Migrated the old posts'] },
  {
    daysAgo: 60,
    machine: 'laptop',
    confirmAllBut: [
      'Install packages with yarn',
      'Format with Prettier',
      'The service runs on Node 18',
      'Refunds need',
      'Tomos in accounts',
      'Send Tomos',
      'Subject lines',
      'Learning Cornish',
      'Training for',
      'The old price',
      'Priya is',
      'The fixtures are',
      'Follow [the launch',
      'Tide charts are drawn',
      'The newsletter has',
      '~~Statements time out',
      'Refactored the invoice',
      'Added a page',
      'Fixed the broken links',
    ],
  },
];

/** A commit made with plain git on the other machine, and an edit that an agent made in place. */
export const outsideCommit = {
  daysAgo: 0.6,
  file: HERMES_FILE,
  subject: 'update notes',
  append: '\n§\nHas switched to decaf after noon.',
};
export const editInPlace = {
  file: AGENTS,
  replace: '- List anything that you left half done.\n',
  with: '- List anything that you left half done, with the next step for each.\n- Stop any server that you started.\n',
};
