import type { Consolidation, ConsolidationStep } from '#shared/contract/health';
import { example, type Register } from '../../command';
import { colour, oneLine, table } from '../../terminal';
import { type AskOptions, withAskOptions } from '../assistant/ask';
import { tighten } from '../assistant/tighten';

const FATES: Readonly<Record<ConsolidationStep['action'], string>> = {
  duplicate: 'copy dropped',
  expired: 'expired, archived',
  folded: 'folded, archived',
  moved: 'moved',
};

function describeLeft(left: Consolidation['left']): string[] {
  const essential = left.filter(({ reason }) => reason === 'essential').length;
  const doubtful = left.length - essential;
  return [
    ...(essential > 0 ? [`Kept loaded as identity, health or prohibitions: ${essential}.`] : []),
    ...(doubtful > 0 ? [`Flagged, and left for you to judge: ${doubtful}.`] : []),
  ];
}

function describe({ files, steps, left, verified }: Consolidation): string[] {
  const lines = files.flatMap(({ file, before, after, budget, overflow, archive }) => {
    const share = (used: number) => `${Math.round((used / budget!.limit) * 100)}%`;
    const use = budget ? `, ${share(budget.usedBefore)} → ${share(budget.used)} of its budget` : '';
    return [
      `${colour.bold(oneLine(file))}  ${before} → ${after} characters${use}`,
      ...table(
        steps
          .filter((step) => step.file === file)
          .map(({ action, text }) => [`  ${colour.dim(FATES[action])}`, oneLine(text, 90)]),
      ),
      ...(overflow ? [`  Moved entries go to ${oneLine(overflow)}.`] : []),
      ...(archive ? [`  Archived entries go to ${oneLine(archive)}, which no agent loads.`] : []),
    ];
  });
  return [
    ...lines,
    '',
    ...describeLeft(left),
    `Verified. Still within reach: ${verified.entries} entries, ${verified.pointers} pointers. Archived: ${verified.archived}. Nothing is lost.`,
  ];
}

export const consolidate: Register = (program, action) => {
  const command = program
    .command('consolidate')
    .description('queue a verified proposal that shrinks files')
    .argument('[file]', 'one file, instead of the whole memory');
  withAskOptions(
    command,
    'have the assistant shorten and merge the entries of one file',
    'show the plan, or with --ask the prompts, and queue nothing',
  )
    .addHelpText('after', example('coppice consolidate memories/USER.md', 'coppice consolidate --dry-run'))
    .action(
      action(async (session, file: string | undefined, options: AskOptions) => {
        if (options.ask) return tighten(session, file, options);
        const { call, print } = session;
        const result = options.dryRun
          ? { id: null, ...(await call('health.previewConsolidation', { file })) }
          : await call('health.consolidate', { file });
        const last = result.id ? `Queued for review as ${result.id}.` : 'Nothing was queued.';
        print(result, () =>
          result.steps.length === 0
            ? ['There is nothing to gain.', ...describeLeft(result.left)]
            : [...describe(result), last],
        );
      }),
    );
};
