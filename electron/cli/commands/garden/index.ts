import type { Register } from '../../command';
import { demo } from './demo';

export const gardenCommands: readonly Register[] = [demo];
