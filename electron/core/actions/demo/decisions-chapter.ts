import type { Input } from '#shared/contract/methods';
import { dayOf, midnight } from '#shared/journal/days';
import { namedProject } from '#shared/journal/project';
import { writeCheckpoint } from '#core/model/records/write-record';
import type { DemoMachine, Scene } from './scene';

type Request = Input<'decisions.record'>;

interface Story extends Omit<Request, 'supersedes' | 'amends' | 'reviewBy'> {
  /** Titles of earlier decisions. */
  readonly replaces?: string;
  readonly replacesPartOf?: string;
  readonly reviewInDays?: number;
}

function decide(
  daysAgo: number,
  machine: DemoMachine,
  { replaces, replacesPartOf, reviewInDays, ...request }: Story,
): Scene {
  return {
    daysAgo,
    machine,
    async play({ call, environment }) {
      const findIds = async (title?: string) =>
        title ? (await call('decisions.list', {})).filter((each) => each.title === title).map(({ id }) => id) : [];
      await call('decisions.record', {
        ...request,
        supersedes: await findIds(replaces),
        amends: await findIds(replacesPartOf),
        reviewBy: reviewInDays === undefined ? undefined : dayOf(midnight(environment.now(), reviewInDays)),
      });
    },
  };
}

const REDIS = 'Queue invoice jobs in Redis';
const POSTGRES = 'Queue invoice jobs in Postgres';
const NETLIFY = 'Host the website on Netlify';

export const decisionsChapter: readonly Scene[] = [
  decide(395, 'laptop', {
    project: 'website',
    title: NETLIFY,
    why: 'Every branch gets a preview, and the contact form works without a server.',
    rejected: ['A small VPS: one more machine to patch, for a site that changes twice a month.'],
  }),
  decide(380, 'desktop', {
    project: 'billing-api',
    title: REDIS,
    context: 'Rendering a PDF takes up to eight seconds, which is too long for Stripe’s webhook to wait.',
    why: 'Redis is already there for sessions, and BullMQ retries failed jobs by itself.',
    rejected: [
      'A nightly cron job: Harbour Books wants an invoice within a minute of payment.',
      'Amazon SQS: the client has no AWS account and does not want one.',
    ],
  }),
  decide(96.1, 'laptop', {
    project: 'website',
    title: 'Host the website on Cloudflare Pages',
    replaces: NETLIFY,
    context: 'The sea swimming photo essay used a month of bandwidth in two days.',
    why: 'Bandwidth is not metered, and the domain’s DNS is there already.',
    rejected: [
      'Netlify’s paid plan: it costs more than the newsletter earns.',
      'Smaller photographs: they are the point of the site.',
    ],
    consequences: 'The contact form needs a function of its own.',
    reviewInDays: 90,
  }),
  {
    daysAgo: 236.15,
    machine: 'desktop',
    play: async ({ environment, folder }) =>
      writeCheckpoint(
        environment,
        folder(),
        { ...namedProject('billing-api'), checkout: null },
        {
          agent: 'codex',
          focus: 'Finding out where two paid invoices went.',
          lines: {
            finding: [
              'The payment is committed first and its job is queued second. A restart between the two loses the job.',
            ],
            'dead-end': ['Queueing the job first: it then runs for payments that were rolled back.'],
            decision: [`${POSTGRES}.`],
          },
        },
      ),
  },
  decide(236.1, 'desktop', {
    project: 'billing-api',
    title: POSTGRES,
    replaces: REDIS,
    context: 'A Redis restart dropped two queued invoices, and nobody noticed until the month’s end.',
    why: 'A job is written in the same transaction as its payment, so neither can exist without the other.',
    rejected: [
      'Redis with append-only persistence: it narrows the gap between the two writes and does not close it.',
      'RabbitMQ: a third service to run, for about 300 jobs a day.',
    ],
    consequences: '- One store to back up.\n- Workers poll, so a job may wait a second longer.',
    evidence: ['Killed the worker 200 times under load: no job lost, none run twice.'],
    reviewInDays: 365,
  }),
  decide(34, 'laptop', {
    project: 'billing-api',
    title: 'Send reminder emails straight from the scheduler',
    replacesPartOf: POSTGRES,
    why: 'On the first of the month 2,000 reminders sat in the queue ahead of the invoices.',
    rejected: ['Job priorities: the reminders would then starve on busy days.'],
    consequences: 'Invoices and refunds still go through the queue.',
  }),
];
