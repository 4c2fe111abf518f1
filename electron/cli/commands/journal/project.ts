import { Argument, Option } from 'commander';
import type { ProjectSummary } from '#shared/contract/projects';
import { dayOf } from '#shared/journal/days';
import { type Project, type ProjectMode, projectModes } from '#shared/journal/project';
import { example, type Register, type Session } from '../../command';
import { colour, oneLine, table } from '../../terminal';

const meanings: Record<ProjectMode, string> = {
  synced: 'synced: its journal goes into the memory',
  local: 'local: its journal stays on this machine',
  ignored: 'ignored: nothing is recorded',
};

function report({ print }: Session, project: Project, state = meanings[project.mode]): void {
  print(project, () => `${oneLine(project.name)} is ${state}.`);
}

function rowOf({
  name,
  mode,
  chosen,
  archived,
  handoffTravels,
  lastActive,
  remotes,
  folders,
}: ProjectSummary): string[] {
  const state = [mode, !chosen && '(default)', archived && '(archived)', handoffTravels && '(handoff travels)']
    .filter(Boolean)
    .join(' ');
  return [
    oneLine(name, 40),
    state,
    lastActive ? dayOf(lastActive) : '',
    colour.dim(oneLine(remotes[0] ?? folders[0] ?? '')),
  ];
}

export const projectCommand: Register = (program, action) => {
  const project = program
    .command('project')
    .description('list projects, and choose where the journal of each is kept')
    .addHelpText('after', example('coppice project add ~/code/website', 'coppice project set website local'));
  const command = (usage: string, description: string, sample: string) =>
    project
      .command(usage)
      .description(description)
      .addHelpText('after', example(`coppice project ${sample}`));
  const mode = () => new Argument('<mode>').choices(projectModes);

  command('list', 'list projects, the most recently active first', 'list').action(
    action(async ({ call, print }) => {
      const { projects } = await call('projects.list', {});
      print(projects, () =>
        projects.length > 0 ? table(projects.map(rowOf)) : 'No projects yet. Add one: coppice project add DIR',
      );
    }),
  );
  command('add <dir>', 'register a folder as a project, or as another folder of one', 'add . --mode local')
    .option('--name <name>', "its name (default: the repository's)")
    .addOption(
      new Option('--mode <mode>', 'where its journal is kept (default for a new one: synced)').choices(projectModes),
    )
    .action(
      action(async (session, folder: string, options: { name?: string; mode?: ProjectMode }) =>
        report(session, await session.call('projects.add', { folder, ...options })),
      ),
    );
  command(
    'set <name>',
    'choose synced, local or ignored; synced also moves its local journal into the memory',
    'set website synced',
  )
    .addArgument(mode())
    .action(
      action(async (session, name: string, chosen: ProjectMode) =>
        report(session, await session.call('projects.set', { name, mode: chosen })),
      ),
    );
  command(
    'handoff <name>',
    "choose whether a synced project's unfinished work is sent from this machine to your others",
    'handoff website on',
  )
    .addArgument(new Argument('<state>').choices(['on', 'off']))
    .action(
      action(async (session, name: string, state: string) => {
        const travels = state === 'on';
        if (travels) session.requirePerson('Sending your requests to the remote');
        const chosen = await session.call('projects.setHandoff', { name, travels });
        report(
          session,
          chosen,
          travels ? 'sending its handoff from this machine with each sync' : 'keeping its handoff on this machine',
        );
      }),
    );
  command('merge <name> <into>', 'treat one project as part of another', 'merge blog website').action(
    action(async (session, name: string, into: string) =>
      report(session, await session.call('projects.merge', { name, into }), `now also known as ${oneLine(name)}`),
    ),
  );
  command('separate <name>', 'undo a merge', 'separate blog').action(
    action(async (session, name: string) =>
      report(session, await session.call('projects.separate', { name }), 'a project of its own again'),
    ),
  );
  command('archive <name>', 'put a finished project away; its journal is kept', 'archive website').action(
    action(async (session, name: string) =>
      report(session, await session.call('projects.archive', { name, archived: true }), 'archived'),
    ),
  );
  command('unarchive <name>', 'bring an archived project back', 'unarchive website').action(
    action(async (session, name: string) =>
      report(session, await session.call('projects.archive', { name, archived: false }), 'active'),
    ),
  );
  command('default', 'choose the mode of projects that an agent is first to see on this machine', 'default synced')
    .addArgument(mode())
    .action(
      action(async ({ call, print }, chosen: ProjectMode) =>
        print(await call('projects.setDefault', { mode: chosen }), () => `A new project is ${meanings[chosen]}.`),
      ),
    );
};
