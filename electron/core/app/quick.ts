// The door for what runs in every agent session, and so cannot wait for the table of methods and its schemas to load.
import type { Environment } from '#core/base/environment';
import type { HookCall } from './hooks/run-hook';

export { profileLaunch } from '#core/actions/agents/profiles/store';
export { readSetup } from '#core/actions/agents/setup-record';
export { findNamedFolder, isNoWorkFolder } from '#core/actions/agents/work-folder';
export { writeQuickCheckpoint } from './quick-checkpoint';
export { listSessionsQuickly } from './quick-sessions';

/** The hooks' rules load only for a hook, and not for a checkpoint that comes through the same door. */
export const runHook = async (environment: Environment, call: HookCall) =>
  (await import('./hooks/run-hook')).runHook(environment, call);
