import { writeCheckpoint } from '#core/model/records/write-record';
import type { Hook } from './hook';
import type { Answer } from './payload';

/**
 * No client gives the agent a turn before compaction, so the checkpoint holds just the project's git state. The last request
 * and reply stay in the handoff, which the start after compaction gives back: a checkpoint may be synced.
 */
export async function compact(hook: Hook): Promise<Answer> {
  const { environment, memory, project, session, payload } = hook;
  if (!hook.does('compact')) return {};
  await writeCheckpoint(environment, memory, project, {
    title: 'Before compaction',
    focus: 'The context was compacted.',
    agent: session.agent,
    session: payload.session,
    hookEvent: 'PreCompact',
  });
  return {};
}
