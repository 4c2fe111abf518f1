import type { LedgerEvent } from '#shared/format/event';
import { runStatuses } from '#shared/journal/timeline';
import { eventPath } from '#core/storage/ledger/append';
import { loadMachine } from '#core/base/machine';
import { textField } from '#core/model/projects/local-ledger';
import { filedUnder } from '#core/model/records/open';
import { localRoot, sourceOf } from '#core/model/projects/places';
import { readRunOutput } from '#core/actions/journal/run-output';
import { isRunning } from '#core/actions/journal/runs';
import { factsOf, type Listed, type Lister } from './listed';

function lengthOf(start: LedgerEvent, end: LedgerEvent): string {
  const seconds = Math.max(0, Math.round((Date.parse(end.at) - Date.parse(start.at)) / 1000));
  if (seconds < 120) return `${seconds} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export const listRuns: Lister = (loaded) => {
  const { environment } = loaded.context;
  const folder = loaded.context.folder();
  const here = loadMachine(environment).id;
  const slugFor = filedUnder(loaded);
  const journalRoots = [
    { ledger: loaded.snapshot.ledger, root: folder, place: 'memory' },
    { ledger: loaded.local, root: localRoot(environment, folder), place: 'machine' },
  ] as const;
  // Of two ends the earlier counts: the later can only come from a process that took the run for dead.
  const allEnds = journalRoots.flatMap(({ ledger }) => ledger.activeEvents('run-end')).reverse();
  const ends = new Map<unknown, LedgerEvent & { exitCode?: unknown; found?: unknown }>(
    allEnds.map((end) => [textField(end, 'run'), end]),
  );

  return journalRoots.flatMap((journalRoot) =>
    journalRoot.ledger.activeEvents('run-start').map((start): Listed => {
      const end = ends.get(start.id);
      const lives = !end && (start.machine.id !== here || isRunning(environment, folder, start.id));
      const source = sourceOf(journalRoot, eventPath(start));
      return {
        item: {
          id: source,
          kind: 'run',
          at: new Date(start.at).toISOString(),
          title: textField(start, 'title') ?? 'Run',
          source,
          status:
            runStatuses.find((status) => status === textField(end, 'status')) ?? (lives ? 'running' : 'interrupted'),
          project: slugFor(textField(start, 'project')),
          agent: textField(start, 'agent') ?? null,
          machine: start.machine.name,
        },
        read: () => ({
          facts: factsOf({
            Command: textField(start, 'command'),
            Took: end && !end.found && lengthOf(start, end),
            'Exit status': typeof end?.exitCode === 'number' && end.exitCode,
            Signal: textField(end, 'signal'),
            Output: start.machine.id !== here && textField(start, 'command') && `Kept only on ${start.machine.name}`,
          }),
          output: readRunOutput(environment, folder, start.id),
        }),
      };
    }),
  );
};
