import { describeHandoff } from '#core/agents/handoff';
import { writeCheckpoint } from '#core/journal/write-record';
import type { Hook } from './hook';
import { ownHandoff } from './note-turn';
import type { Answer } from './payload';

/** No client gives the agent a turn before compaction, so the checkpoint holds what the hooks have seen. */
export async function compact(hook: Hook): Promise<Answer> {
  const { environment, memory, project, session, payload } = hook;
  if (!hook.does('compact')) return {};
  const handoff = ownHandoff(hook);
  await writeCheckpoint(environment, memory, project, {
    title: 'Before compaction',
    focus: handoff ? describeHandoff({ ...handoff, branch: null, changed: [] }) : 'The context was compacted.',
    agent: session.agent,
    session: payload.session,
    hookEvent: 'PreCompact',
  });
  return {};
}
