import os from 'node:os';
import { type Command, Option } from 'commander';
import { describeSending, privateKinds } from '#shared/assistant/wording';
import type { Answered, AssistantJob, Sending } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { collect, type Session } from '../../command';
import { colour, oneLine, plain } from '../../terminal';
import { ask } from '../agents/interview';

export interface AskOptions {
  readonly ask?: boolean;
  readonly include?: string[];
  readonly fresh?: boolean;
  readonly dryRun?: boolean;
}

/** The options of a command that the assistant can do. */
export function withAskOptions(
  command: Command,
  ask: string,
  dryRun = 'with --ask: print the prompts and send nothing',
) {
  const include = new Option(
    '--include <name>',
    'with --ask: also send this private project or encrypted file, or "all"',
  );
  return command
    .option('--ask', ask)
    .addOption(include.argParser(collect))
    .option('--fresh', 'with --ask: ask again, although the same has been answered')
    .option('--dry-run', dryRun);
}

const MOST_NAMED = 12;
const STOPPING = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const leftOut = ({ privateParts }: Sending) =>
  privateParts
    .filter(({ included }) => !included)
    .map(({ name, why }) => `Left out as ${privateKinds[why]}, unless you --include it: ${oneLine(name)}`);

function describe(job: AssistantJob, sending: Sending): string[] {
  const { sources } = sending;
  if (sources.length === 0) return ['There is nothing to send.', ...leftOut(sending)];
  return [
    plain(describeSending(job, sending)),
    ...sources.slice(0, MOST_NAMED).map((source) => `  ${oneLine(source)}`),
    ...(sources.length > MOST_NAMED ? [`  and ${sources.length - MOST_NAMED} more`] : []),
    ...leftOut(sending),
  ];
}

async function confirm({ interactive }: Session, job: AssistantJob, sending: Sending): Promise<void> {
  if (sending.prompts.length === 0) return;
  const notice = sending.isAgreed
    ? leftOut(sending)
    : [...describe(job, sending), '--dry-run prints every word of it.'];
  for (const line of notice) console.error(line);
  if (!sending.isAgreed && interactive && !/^y(es)?$/i.test(await ask('Send it? (y/n)', 'n')))
    throw new CoppiceError('cancelled', 'Nothing was sent.');
}

/** Shows what a job sends, gets the person's consent and runs it. Null after a dry run, which it has printed. */
export async function askAssistant<Job extends AssistantJob>(
  session: Session,
  job: Job,
  file: string | undefined,
  { include, fresh, dryRun }: AskOptions,
): Promise<Extract<Answered, { job: Job }> | null> {
  if (!dryRun) session.requirePerson('Sending text to the assistant');
  const sending = await session.call('assistant.preview', { job, file, include });
  if (dryRun) {
    session.print(sending, () => [...sending.prompts.map(({ text }) => plain(text)), ...describe(job, sending)]);
    return null;
  }
  await confirm(session, job, sending);
  // Unlike a signal's own way of ending this process, an exit also ends the assistant's processes.
  const stop = (signal: NodeJS.Signals) => process.exit(128 + os.constants.signals[signal]);
  for (const signal of STOPPING) process.on(signal, stop);
  const result = await session
    .call('assistant.ask', { job, file, include, fresh, digest: sending.digest })
    .finally(() => STOPPING.forEach((signal) => process.off(signal, stop)));
  for (const { about, why } of result.dropped)
    console.error(`${colour.yellow('Dropped:')} ${oneLine(about)}\n  ${colour.dim(oneLine(why, 300))}`);
  return result as Extract<Answered, { job: Job }>;
}
