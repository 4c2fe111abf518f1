import type { Register } from '../../command';
import { status } from './status';
import { undo } from './undo';

export const memoryCommands: readonly Register[] = [status, undo];
