import { type TimelineFilter, timelineKinds } from '#shared/journal/timeline';
import type { RouteParameters } from '../client/route';

export const filterNames = ['kind', 'status', 'project', 'agent', 'machine', 'on', 'since', 'until', 'limit'] as const;

/** The filter lives in the address, under the names of the command line's options, so that a view can be linked to. */
export function filterOf(params: RouteParameters): TimelineFilter {
  const text = (name: (typeof filterNames)[number]) => params[name]?.trim() || undefined;
  const kinds = text('kind')?.split(',') ?? [];
  return {
    kinds: timelineKinds.filter((kind) => kinds.includes(kind)),
    status: text('status'),
    project: text('project'),
    agent: text('agent'),
    machine: text('machine'),
    on: text('on'),
    since: text('since'),
    until: text('until'),
    limit: Number(text('limit')) > 0 ? Number(text('limit')) : undefined,
  };
}
