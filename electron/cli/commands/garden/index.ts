import type { Register } from '../../command';
import { demo } from './demo';
import { entries } from './entries';
import { roles } from './roles';

export const gardenCommands: readonly Register[] = [entries, roles, demo];
