import type { Context } from '#core/base/context';
import { readNewSessions, sessionReader } from '#core/model/sessions/sessions';

/** Every kept session, whole and newest first, after reading what is new. */
export const loadSessions = async (context: Context) =>
  (await readNewSessions(context)).sessions.map(sessionReader(context));
