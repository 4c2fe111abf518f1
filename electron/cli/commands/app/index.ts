import type { Register } from '../../command';
import { open } from './open';
import { serve } from './serve';

export const appCommands: readonly Register[] = [open, serve];
