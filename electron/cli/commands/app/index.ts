import type { Register } from '../../command';
import { serve } from './serve';

export const appCommands: readonly Register[] = [serve];
