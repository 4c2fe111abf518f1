import type { Register } from '../../command';
import { compost } from './compost';
import { confirm } from './confirm';
import { pin } from './pin';
import { prune } from './prune';
import { remember } from './remember';
import { restore } from './restore';
import { supersede } from './supersede';
import { unpin } from './unpin';

export const curateCommands: readonly Register[] = [remember, prune, supersede, confirm, pin, unpin, compost, restore];
