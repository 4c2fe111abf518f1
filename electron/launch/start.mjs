import { createRequire } from 'node:module';
import path from 'node:path';
import { buildIfNeeded, installIfNeeded, root } from './checkout.mjs';

installIfNeeded();
buildIfNeeded();
const cli = path.join(root, 'dist/cli/coppice.cjs');
// npm has moved to the checkout, and a relative `--repo` was typed somewhere else.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(1, 1, cli, 'open');
createRequire(import.meta.url)(cli);
