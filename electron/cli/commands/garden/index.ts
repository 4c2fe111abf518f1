import type { Register } from '../../command';
import { demo } from './demo';
import { entries } from './entries';

export const gardenCommands: readonly Register[] = [entries, demo];
