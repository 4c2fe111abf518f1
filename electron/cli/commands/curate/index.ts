import type { Register } from '../../command';
import { archive } from './archive';
import { compost } from './compost';
import { confirm } from './confirm';
import { keep } from './keep';
import { pin } from './pin';
import { prune } from './prune';
import { remember } from './remember';
import { restore } from './restore';
import { supersede } from './supersede';
import { unpin } from './unpin';

export const curateCommands: readonly Register[] = [
  remember,
  prune,
  archive,
  supersede,
  keep,
  confirm,
  pin,
  unpin,
  compost,
  restore,
];
