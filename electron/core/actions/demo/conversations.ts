import fs from 'node:fs';
import type { SessionAgent, Step } from '#shared/sessions/session';
import type { Context } from '#core/base/context';
import { saveConsent } from '#core/model/sessions/consent';
import { describeExchanges } from '#core/model/sessions/merge';
import { inventedFolder } from '#core/model/sessions/places';
import { openStore } from '#core/model/sessions/store';
import { daysBefore } from './first-year';

interface Conversation {
  readonly daysAgo: number;
  readonly agent: SessionAgent;
  readonly project: string;
  /** Each starts with the person's words. */
  readonly exchanges: readonly (readonly [said: string, reply: string, command?: string])[];
}

/** The owner keeps asking for two things that the memory lacks, and agents twice break its rule on pnpm. */
const conversations: readonly Conversation[] = [
  {
    daysAgo: 24,
    agent: 'codex',
    project: 'billing-api',
    exchanges: [
      ['Two customers got the same statement twice.', 'The job ran past its timeout. I can raise that to an hour.'],
      ['No workarounds, please. Find the root cause.', 'A slow job is taken for dead, so workers now renew a lease.'],
    ],
  },
  {
    daysAgo: 17,
    agent: 'gemini',
    project: 'newsletter',
    exchanges: [
      ['Shrink the photographs in this issue.', 'They are now 600 pixels wide.', 'yarn install'],
      ["Don't hard-code the width.", 'It is a setting now.'],
    ],
  },
  {
    daysAgo: 11,
    agent: 'claude',
    project: 'website',
    exchanges: [
      ['Tide times are an hour out in late October.', 'I added an hour to those pages.'],
      ['That is a workaround. Fix the root cause.', 'The service answers in UTC, so I convert at build time.'],
      ['Please do not hard-code the time zone.', 'Each cove now names its own.', 'pnpm build'],
    ],
  },
  {
    daysAgo: 4.2,
    agent: 'claude',
    project: 'billing-api',
    exchanges: [
      ['Add credit notes for returned books.', 'They are in, but one total is a penny out.', 'yarn add decimal.js'],
      ['Can you find the root cause of that penny?', 'VAT was rounded twice. It is rounded once now.', 'pnpm test'],
    ],
  },
];

/** Keeps invented sessions inside the demo, as if they had been read. No client's folder is consented to. */
export function writeConversations(context: Context): void {
  const folder = inventedFolder(context);
  fs.mkdirSync(folder);
  saveConsent(context, {});
  for (const [index, { daysAgo, agent, project, exchanges: told }] of conversations.entries()) {
    const id = `demo-${index + 1}`;
    const exchanges = told.map(([said, reply, command], turn) => {
      const at = daysBefore(context.environment.now(), daysAgo - turn / 100).toISOString();
      const steps: Step[] = [
        { kind: 'person', at, text: said },
        ...(command ? [{ kind: 'command', at, text: command } as const] : []),
        { kind: 'agent', at, text: reply },
      ];
      return { mark: `${id} ${turn}`, steps };
    });
    const root = `/home/imogen/code/${project}`;
    const place = { project, root, folder: root, folders: [root] };
    openStore(folder).write({
      session: { id, ids: [id], agent, ...place, ...describeExchanges(exchanges) },
      exchanges,
    });
  }
}
