import type { Register } from '../../command';
import { status } from './status';
import { summary } from './summary';
import { undo } from './undo';

export const memoryCommands: readonly Register[] = [status, summary, undo];
