import type { Register } from '../../command';
import { lessonsCommand } from './lessons';
import { sessionsCommand } from './sessions';

export const sessionsCommands: readonly Register[] = [sessionsCommand, lessonsCommand];
