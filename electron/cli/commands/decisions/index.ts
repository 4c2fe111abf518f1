import type { Register } from '../../command';
import { decide } from './decide';
import { decisions } from './decisions';
import { search } from './search';

export const decisionsCommands: readonly Register[] = [decide, decisions, search];
