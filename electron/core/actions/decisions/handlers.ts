import type { Decision, decisionsMethods } from '#shared/contract/decisions';
import { heldOn } from '#shared/decisions/chains';
import { dayOf, parseDay } from '#shared/journal/days';
import { findProject, GENERAL, slugOf } from '#shared/journal/project';
import type { Context, Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { loadDecisions, findDecision, type Located } from './decisions';

const everyDecision = async (context: Context) => loadDecisions(context, await readSnapshot(context));

function shown(located: Located): Decision {
  const { root: _root, path: _path, mentions: _mentions, ...rest } = located;
  const { recordedAt: _recorded, createdAt: _created, changedAt: _changed, ...decision } = rest;
  return decision;
}

export const handlers: Handlers<typeof decisionsMethods> = {
  async 'decisions.list'(context, { on, project, status }) {
    const day = on === undefined ? undefined : dayOf(parseDay(on, context.environment.now()));
    const slug =
      project && (findProject(readProjects(context.environment, context.folder()), project)?.slug ?? slugOf(project));
    return (await everyDecision(context))
      .filter((each) => (!day || heldOn(day, each)) && (!status || each.status === status))
      .filter((each) => !project || (each.project ?? GENERAL) === slug)
      .map(shown)
      .map(({ text: _text, ...listed }) => listed);
  },
  'decisions.get': async (context, { id }) => shown(findDecision(await everyDecision(context), id)),
  'decisions.drift': async (context) => (await import('./drift')).findDrift(context, await everyDecision(context)),
  'decisions.record': async (context, request) => (await import('./record')).recordDecision(context, request),
};
