import { agentTitles } from '#shared/contract/agent-names';
import type { SessionsState } from '#shared/contract/sessions';
import { isTurn, type Session, type Step } from '#shared/sessions/session';
import { actionVerbs, countSessions } from '#shared/sessions/wording';
import { example, type Register } from '../../command';
import { colour, oneLine, plain, table } from '../../terminal';
import { rowOf, timeOf } from './rows';

function linesOf({ title, agent, project, startedAt, steps }: Session): string[] {
  const speakers = { person: 'You', pasted: 'You pasted', agent: agentTitles[agent] };
  const show = (step: Step) =>
    isTurn(step)
      ? ['', colour.bold(speakers[step.kind]), plain(step.text).replace(/^(?=.)/gm, '  ')]
      : colour.dim(`  ${actionVerbs[step.kind]} ${oneLine(step.text)}`);
  const facts = [timeOf(startedAt), agentTitles[agent], project].filter(Boolean).join(' · ');
  return [colour.bold(oneLine(title)), colour.dim(oneLine(facts)), ...steps.flatMap(show)];
}

function describeReading({ sessions, sources, passedOver }: SessionsState): string[] {
  return [
    `Sessions are on. Coppice keeps ${countSessions(sessions)}, on this machine only and with secrets masked.`,
    ...table(sources.map(({ agent, folder }) => [`  ${agentTitles[agent]}`, colour.dim(plain(folder))])),
    ...(passedOver > 0 ? [`Lines passed over, because they are cut off or unknown: ${passedOver}.`] : []),
  ];
}

export const sessionsCommand: Register = (program, action) => {
  const sessions = program
    .command('sessions')
    .description("list the sessions that were read from your agents' transcripts, or show one")
    .argument('[id]', 'a session, by its id or the start of it')
    .addHelpText('after', example('coppice sessions on', 'coppice sessions', 'coppice sessions 3f2a91c0'))
    .action(
      action(async ({ call, print, json }, id: string | undefined) => {
        if (id !== undefined) {
          const session = await call('sessions.show', { id });
          return print(session, () => linesOf(session));
        }
        const listed = await call('sessions.list', {});
        const isOff = !json && listed.length === 0 && !(await call('sessions.state', {})).on;
        const none = isOff ? 'Sessions are off. To read them: coppice sessions on' : 'No sessions were found.';
        print(listed, () => (listed.length > 0 ? table(listed.map(rowOf)) : none));
      }),
    );
  const command = (name: string, description: string) =>
    sessions
      .command(name)
      .description(description)
      .addHelpText('after', example(`coppice sessions ${name}`));

  command('on', "let Coppice read your agents' transcripts on this machine").action(
    action(async ({ call, print, requirePerson }) => {
      requirePerson('Reading transcripts');
      const state = await call('sessions.on', {});
      print(state, () => describeReading(state));
    }),
  );
  command('off', 'stop reading transcripts; what was kept stays').action(
    action(async ({ call, print }) => {
      const state = await call('sessions.off', {});
      const kept = ` Coppice still keeps ${countSessions(state.sessions)}. To delete what it keeps: coppice sessions forget`;
      print(state, () => `Sessions are off.${state.sessions > 0 ? kept : ''}`);
    }),
  );
  command('forget', 'stop reading transcripts, and delete all that was kept of them').action(
    action(async ({ call, print, requirePerson }) => {
      requirePerson('Forgetting sessions');
      const done = "Sessions are off, and all that was kept of them is deleted. The clients' own files are untouched.";
      print(await call('sessions.forget', {}), () => done);
    }),
  );
};
