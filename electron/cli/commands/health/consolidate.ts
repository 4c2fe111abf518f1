import type { Consolidation, ConsolidationStep } from '#shared/contract/health';
import { example, type Register } from '../../command';
import { colour, oneLine, table } from '../../terminal';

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
  program
    .command('consolidate')
    .description('queue a verified proposal that shrinks files')
    .argument('[file]', 'one file, instead of the whole memory')
    .option('--dry-run', 'show the plan and queue nothing')
    .addHelpText('after', example('coppice consolidate memories/USER.md', 'coppice consolidate --dry-run'))
    .action(
      action(async ({ call, print }, file: string | undefined, options: { dryRun?: boolean }) => {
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
