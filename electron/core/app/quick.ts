// The door for what runs in every agent session, and so cannot wait for the table of methods and its schemas to load.
export { profileLaunch } from '#core/actions/agents/profiles/store';
export { readSetup } from '#core/actions/agents/setup-record';
export { findNamedFolder, isNoWorkFolder } from '#core/actions/agents/work-folder';
export { runHook } from './hooks/run-hook';
export { writeQuickCheckpoint } from './quick-checkpoint';
export { listSessionsQuickly } from './quick-sessions';
