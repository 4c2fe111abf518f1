import { Option } from 'commander';
import type { Arrivals, SyncResult } from '#shared/contract/sync';
import { summariseSync } from '#shared/hosts/sync-wording';
import { example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';

interface Options {
  readonly pull?: boolean;
  readonly push?: boolean;
  readonly keepEdits?: boolean;
  readonly acceptRewrite?: boolean;
  readonly sendOtherCommits?: boolean;
  readonly whenQuiet?: boolean;
}

const SHOWN = 12;

function arrivalLines({ changes, moreChanges, verdicts, disagreements }: Arrivals): string[] {
  const shown = changes.slice(0, SHOWN).map(({ file, before, after }) => {
    const sign = (before === null) === (after === null) ? '~' : before === null ? colour.green('+') : colour.red('-');
    return `  ${sign} ${colour.dim(oneLine(file, 40))}  ${oneLine(after ?? before ?? '', 70)}`;
  });
  const more = changes.length - shown.length + moreChanges;
  return [
    ...shown,
    ...(more > 0 ? [colour.dim(`  and ${more} more`)] : []),
    ...verdicts.map(({ machine, summary }) => `  On ${oneLine(machine, 30)}: ${oneLine(summary)}`),
    ...disagreements.map(
      ({ mine, theirs }) =>
        `${colour.yellow('These may disagree:')} “${oneLine(mine, 60)}” and “${oneLine(theirs, 60)}”`,
    ),
  ];
}

function resultLines(result: SyncResult): string[] {
  const held = result.held.length > 0 && [
    `Uncommitted edits stay on this machine: ${oneLine(result.held.join(', '), 200)}`,
    colour.dim('See them with coppice queue, or send them with coppice sync --keep-edits.'),
  ];
  return [
    `${oneLine(summariseSync(result), 200)}.`,
    ...(result.arrived ? arrivalLines(result.arrived) : []),
    ...(held || []),
  ];
}

export const syncCommand: Register = (program, action) =>
  program
    .command('sync')
    .description('fetch, merge by entry and push')
    .option('--keep-edits', 'approve the uncommitted edits and send them too')
    .addOption(new Option('--pull', 'only receive').conflicts('push'))
    .option('--push', 'only send')
    .option('--accept-rewrite', 'merge with a remote whose history was rewritten')
    .addOption(
      new Option('--send-other-commits', 'also send your commits outside a memory that is a sub-folder').conflicts(
        'pull',
      ),
    )
    .addOption(new Option('--when-quiet').hideHelp())
    .addHelpText('after', example('coppice sync', 'coppice sync --keep-edits'))
    .action(
      action(async (session, { pull, push, keepEdits, acceptRewrite, sendOtherCommits, whenQuiet }: Options) => {
        if (whenQuiet) return void (await session.call('sync.whenQuiet', {}));
        if (keepEdits) session.requirePerson('Approving uncommitted edits');
        if (sendOtherCommits) session.requirePerson('Sending commits outside the memory');
        const otherCommits = sendOtherCommits
          ? (await session.call('sync.otherCommits', {})).map(({ id }) => id)
          : undefined;
        const direction = pull ? 'pull' : push ? 'push' : 'both';
        const result = await session.call('sync.run', { direction, keepEdits, acceptRewrite, otherCommits });
        session.print(result, () => resultLines(result));
      }),
    );
