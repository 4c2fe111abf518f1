import type { Register } from '../../command';
import { approve } from './approve';
import { policy } from './policy';
import { propose } from './propose';
import { queue } from './queue';
import { reject } from './reject';
import { walk } from './walk';

export const reviewCommands: readonly Register[] = [propose, queue, approve, reject, walk, policy];
