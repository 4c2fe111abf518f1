import { Option } from 'commander';
import type { Decision, Drift, ListedDecision } from '#shared/contract/decisions';
import type { Input } from '#shared/contract/methods';
import { DECISION_STATUSES, type Link } from '#shared/decisions/decision';
import { example, type Register } from '../../command';
import { colour, oneLine, plain, table } from '../../terminal';

const TINTS = {
  accepted: colour.green,
  proposed: colour.yellow,
  rejected: colour.red,
  superseded: colour.dim,
  retired: colour.dim,
};

function linkLines(verb: string, links: readonly Link[]): string[] {
  return links.map(
    ({ id, title, partial }) =>
      `${verb.replace('%', partial ? ' in part' : '')} ${id ?? '(not found)'} ${oneLine(title, 60)}`,
  );
}

function remarks({ supersededBy, proposal }: ListedDecision, drift: readonly Drift[]): string[] {
  return [
    ...linkLines('superseded% by', supersededBy).map((line) => colour.dim(line)),
    ...(proposal ? [colour.yellow(`waits for review as ${proposal}`)] : []),
    ...drift.map(({ path, state }) => colour.yellow(`cites ${oneLine(path)}, which has ${state} since`)),
  ];
}

function describe(decision: Decision, drift: readonly Drift[]): string[] {
  const { title, status, date, project, file, rejected, reviewBy, checkpoint } = decision;
  const parts = {
    Context: decision.context,
    Decision: decision.choice === title ? '' : decision.choice,
    Why: decision.why,
    Rejected: rejected.map(({ option, reason }) => `- ${[option, reason].filter(Boolean).join(': ')}`).join('\n'),
    Consequences: decision.consequences,
    Evidence: decision.evidence.map((item) => `- ${item}`).join('\n'),
    'Review by': reviewBy,
    From: checkpoint === file ? '' : checkpoint,
  };
  return [
    colour.bold(oneLine(title, 300)),
    `${TINTS[status](status)} ${colour.dim(plain([date.slice(0, 10), project, file].filter(Boolean).join('  ')))}`,
    ...linkLines('supersedes%', decision.supersedes).map((line) => colour.dim(line)),
    ...remarks(decision, drift),
    ...Object.entries(parts).flatMap(([name, text]) => (text ? ['', colour.bold(name), plain(text)] : [])),
  ];
}

export const decisions: Register = (program, action) => {
  program
    .command('decisions')
    .description('list decisions of every dialect, or show one')
    .argument('[id]', 'the decision to show')
    .option('--on <day>', 'only those that held on that day')
    .option('--project <name>', 'only this project’s')
    .addOption(new Option('--status <status>', 'only those with this status').choices(DECISION_STATUSES))
    .addHelpText(
      'after',
      example('coppice decisions --on 2026-03-01 --project billing-api', 'coppice decisions 3f9a1c'),
    )
    .action(
      action(async ({ call, print }, id: string | undefined, filter: Input<'decisions.list'>) => {
        if (id !== undefined) {
          const decision = await call('decisions.get', { id });
          const drift = (await call('decisions.drift', {}))[decision.id] ?? [];
          return print({ ...decision, drift }, () => describe(decision, drift));
        }
        const found = await call('decisions.list', filter);
        const drifts = await call('decisions.drift', {});
        const listed = found.map((decision) => ({ ...decision, drift: drifts[decision.id] ?? [] }));
        const rows = () =>
          listed.flatMap((each) => [
            [colour.dim(each.id), each.date.slice(0, 10), TINTS[each.status](each.status), oneLine(each.title, 80)],
            ...remarks(each, each.drift).map((remark) => ['', '', '', remark]),
          ]);
        print(listed, () =>
          listed.length > 0 ? table(rows()) : 'No decisions found. Record one with coppice decide.',
        );
      }),
    );
};
