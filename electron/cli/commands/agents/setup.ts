import { Option } from 'commander';
import type { AgentName } from '#shared/contract/agent-names';
import type { SetupChoices } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import { example, type Register } from '../../command';
import { plain } from '../../terminal';
import { summaryLines } from '../memory/summary';
import { briefLines, changeLines, checkLines, parseAgents } from './display';
import { ask, interview } from './interview';

interface Options extends Pick<SetupChoices, 'from' | 'machine' | 'tools' | 'placement' | 'directLinks'> {
  readonly agents?: AgentName[];
  readonly remote?: string;
  readonly dryRun?: boolean;
}

const NOTHING = 'Nothing needs changing.';

export const setup: Register = (program, action) => {
  program
    .command('setup')
    .description('get or start a memory, and connect this machine’s agents to it')
    .option('--from <url>', 'clone the memory from this remote (an HTTPS token is read from $COPPICE_TOKEN)')
    .option('--agents <a,b>', 'the agents to connect (default: those found)', parseAgents)
    .option('--machine <name>', 'a name for this machine')
    .option('--remote <url>', 'afterwards, add this remote and push')
    .addOption(
      new Option('--tools <how>', 'whether agents may call Coppice’s MCP tools unasked').choices(['allow', 'ask']),
    )
    .addOption(new Option('--placement <how>', 'link each brief, or keep a managed copy').choices(['link', 'copy']))
    .addOption(
      new Option('--direct-links <what>', 'what becomes of hand-made links into the memory').choices([
        'replace',
        'keep',
      ]),
    )
    .option('--dry-run', 'show every change, and make none')
    .addHelpText(
      'after',
      example('coppice setup', 'coppice setup --from git@example.com:me/memory.git --agents codex,claude --yes'),
    )
    .action(
      action(async (session, { dryRun, remote, ...flags }: Options) => {
        const { call, print } = session;
        const token = session.environment.variables.COPPICE_TOKEN || undefined;
        const folder = session.repo || session.environment.variables.COPPICE_REPO || undefined;
        let choices: SetupChoices = { ...flags, folder, token };
        const loaded = async () => briefLines(await call('agents.previewBrief', { folder, agents: choices.agents }));
        if (dryRun) {
          const changes = await call('agents.plan', choices);
          const brief = session.json ? [] : await loaded();
          return print({ changes }, () =>
            changes.length > 0 ? [...brief, ...changeLines(changes, 'lines')] : NOTHING,
          );
        }
        session.requirePerson('Setting up agents');
        const asks = session.interactive && !session.json && !program.opts().yes;
        if (asks) {
          choices = await interview(session, choices);
          const planned = await call('agents.plan', choices);
          console.error(['', ...(await loaded()), ...changeLines(planned, 'lines'), ''].join('\n'));
          const agrees =
            planned.length === 0 || /^y/i.test(await ask('Make these changes? Each file is backed up first.', 'yes'));
          if (!agrees) throw new CoppiceError('cancelled', 'Nothing was changed.');
        }
        const result = await call('agents.setup', choices);
        const open = result.checks.filter(({ ok, remedy }) => !ok || remedy);
        const made = result.changes.length === 0 ? [NOTHING] : asks ? [] : changeLines(result.changes, 'summary');
        if (!session.json) {
          const passed = `${result.checks.filter(({ ok }) => ok).length} of ${result.checks.length} checks passed. \`coppice unlink\` undoes the set-up.`;
          const waiting = result.waiting > 0 ? [`Waiting for \`coppice review\`: ${result.waiting}.`] : [];
          console.log([...made, '', passed, ...checkLines(open), ...waiting].join('\n'));
        }
        const url =
          remote ??
          (asks && !result.nextMachine
            ? await ask('An empty private repository to push to (nothing skips this):')
            : '');
        const { nextMachine } = url ? await call('agents.publish', { url, token }) : result;
        const summary = await call('summary.read', {});
        print({ ...result, nextMachine, summary }, () => [
          nextMachine
            ? `On the next machine: ${plain(nextMachine)}`
            : 'There is no remote yet. Add one with `coppice setup --remote URL`.',
          '',
          ...summaryLines(summary),
          '',
          '`coppice summary` shows this again, and `coppice` opens the app.',
        ]);
        if (result.checks.some(({ ok }) => !ok)) process.exitCode = 3;
      }),
    );
};
