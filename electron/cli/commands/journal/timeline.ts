import { InvalidArgumentError } from 'commander';
import { dayOf } from '#shared/journal/days';
import { type TimelineFilter, type TimelineItem, type TimelineKind, timelineKinds } from '#shared/journal/timeline';
import { example, type Register } from '../../command';
import { colour, oneLine, table } from '../../terminal';

function kinds(typed: string, earlier: TimelineKind[] = []): TimelineKind[] {
  const named = typed.split(',').map((word) => timelineKinds.find((kind) => kind === word.trim()));
  if (!named.every((kind) => kind !== undefined))
    throw new InvalidArgumentError(`The kinds are ${timelineKinds.join(', ')}.`);
  return [...earlier, ...named];
}

function count(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Give a whole number.');
  return Number(typed);
}

function rowOf({ at, allDay, kind, status, amendedBy, project, title, source }: TimelineItem): string[] {
  const when = `${dayOf(at)} ${allDay ? '' : new Date(at).toTimeString().slice(0, 5)}`;
  const state = status && status !== 'active' ? ` (${amendedBy ? 'holds in part' : oneLine(status, 20)})` : '';
  return [
    colour.dim(when),
    kind + state,
    oneLine(project ?? '', 24),
    oneLine(title, 60),
    colour.dim(oneLine(source, 400)),
  ];
}

export const timelineCommand: Register = (program, action) => {
  program
    .command('timeline')
    .description('list what happened, newest first')
    .option('--kind <kind>', `${timelineKinds.join(', ')} (repeatable)`, kinds)
    .option('--status <status>', 'for a run: running, completed, failed or interrupted')
    .option('--on <day>', 'one day: 2026-03-01, today, yesterday, monday, "3 days ago"')
    .option('--since <day>', 'from this day on')
    .option('--until <day>', 'up to the end of this day')
    .option('--project <name>', 'of one project')
    .option('--agent <name>', 'by one agent')
    .option('--machine <name>', 'on one machine')
    .option('--limit <count>', 'at most this many', count)
    .addHelpText('after', example('coppice timeline --kind run --status completed --on monday --limit 5'))
    .action(
      action(
        async ({ call, print }, { kind, ...filter }: Omit<TimelineFilter, 'kinds'> & { kind?: TimelineKind[] }) => {
          const items = await call('journal.timeline', { ...filter, kinds: kind });
          print(items, () => (items.length > 0 ? table(items.map(rowOf)) : 'Nothing matches.'));
        },
      ),
    );
};
