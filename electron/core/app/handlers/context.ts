import fs from 'node:fs';
import type { AgentName, HookFeature } from '#shared/contract/agent-names';
import type { AgentContext, contextMethods, ContextSource } from '#shared/contract/context';
import { CoppiceError } from '#shared/errors';
import { estimateTokens } from '#shared/health/budget/tokens';
import { isRecorded } from '#shared/journal/project';
import { briefFile } from '#core/base/agent-folders';
import type { Context, Handlers } from '#core/base/context';
import { readText, unlessMissing } from '#core/base/disk';
import { labelFolder, resolveFolder } from '#core/base/environment';
import { realPath } from '#core/base/paths';
import { resolveProject } from '#core/model/projects/resolve';
import { handoffText } from '#core/model/records/handoff';
import { callerFolder } from '#core/model/records/open';
import { readResume } from '#core/actions/journal/prepared-resume';
import { clients } from '#core/actions/agents/clients/index';
import { listFileSources, readBriefParts } from '#core/actions/agents/context/file-sources';
import { gatherNotes } from '#core/actions/agents/notes/prepare-notes';
import { disabledHooks, type SetupRecord, setupOrDefault } from '#core/actions/agents/setup-record';
import { readInstallation } from '#core/actions/agents/site';
import { readAgentsState } from '#core/actions/agents/state';
import { holdsBrief, readTextLimit } from '#core/actions/agents/text-limit';
import { findOwnSlugs, readNotes, type Setting } from '../hooks/notes';
import { notices } from '../hooks/start';

const NO_ROOM = 'It does not fit in what a start hook may add, so the agent';

/** What the start hook would add. Unlike the hook, this records nothing. */
async function listHookSources(context: Context, setup: SetupRecord, setting: Setting): Promise<ContextSource[]> {
  const { environment, memory, installation, project } = setting;
  const off = disabledHooks(environment);
  const does = (feature: HookFeature) => !off.includes(feature) && isRecorded(project);
  const source = (kind: ContextSource['kind'], path: string, text: string, more: Partial<ContextSource> = {}) => ({
    path,
    label: labelFolder(environment, path),
    kind,
    tokens: estimateTokens(text),
    cut: false,
    ...more,
  });
  const file = briefFile(environment, installation.id);
  const brief = readText(file) ?? '';
  const handoff = does('handoff') ? handoffText(environment, memory, project.slug) : '';
  const told = does('resume') ? [readResume(environment, memory, project, handoff), ...notices(setting)] : [];
  const resume = told.filter(Boolean).join('\n\n');
  const shared = does('notes') && (await gatherNotes(await readAgentsState(context, setup), findOwnSlugs(setting)));
  const notes = shared ? readNotes(setting, brief, told, shared).parts : [];
  return [
    ...(clients[installation.agent].instructions
      ? []
      : [
          source('brief', file, brief, {
            parts: readBriefParts(environment, installation, brief),
            ...(!holdsBrief(setting.limit, brief) && { cut: true, note: `${NO_ROOM} is told to read the rest.` }),
          }),
        ]),
    ...notes.map(({ note, said, whole }) =>
      source(
        'notes',
        note.path,
        said,
        whole ? {} : { cut: true, note: `${NO_ROOM} ${said ? 'gets its path and a summary' : 'must search for it'}.` },
      ),
    ),
    ...(resume
      ? [source('resume', 'hook:resume', resume, { label: 'Where work stopped, and what waits for review' })]
      : []),
  ];
}

async function listContext(context: Context, agent: AgentName, typed: string | undefined): Promise<AgentContext> {
  const { environment } = context;
  const folder = realPath(resolveFolder(environment, typed ?? callerFolder(context) ?? '~'));
  if (!unlessMissing(() => fs.statSync(folder))?.isDirectory())
    throw new CoppiceError('not-found', `There is no folder at ${labelFolder(environment, folder)}.`);
  const setup = setupOrDefault(environment, context.folder());
  const { memory } = setup;
  const installation = readInstallation(environment, agent);
  const linked = setup.installations.some(({ id }) => id === agent);
  const project = resolveProject(environment, memory, { cwd: folder, by: 'reader' });
  const files = listFileSources(environment, installation, folder);
  const limit = await readTextLimit(environment, installation);
  const added = linked
    ? await listHookSources(context, setup, { environment, memory, installation, project, limit })
    : [];
  const sources = [...files.sources, ...added];
  const tokens = sources.reduce((sum, source) => sum + source.tokens, 0);
  return { agent, folder, project: project.slug, linked, tokens, sources, unread: files.unread };
}

export const handlers: Handlers<typeof contextMethods> = {
  'context.list': (context, { agent, folder }) => listContext(context, agent, folder),
};
