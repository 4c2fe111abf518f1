import type { Register } from '../../command';
import { assistantCommand } from './assistant';
import { check } from './check';

export const assistantCommands: readonly Register[] = [assistantCommand, check];
