import type { Register } from '../../command';
import { sessionsCommand } from './sessions';

export const sessionsCommands: readonly Register[] = [sessionsCommand];
