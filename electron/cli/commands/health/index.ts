import type { Register } from '../../command';
import { budget } from './budget';
import { consolidate } from './consolidate';

export const healthCommands: readonly Register[] = [consolidate, budget];
