// The entry of the utility process, so that no work of the core's can hold up the window.
import path from 'node:path';
import { cacheCompiledCode } from '../compile-cache';
import { processEnvironment } from '../process-environment';
import type { CoreStart } from './core-messages';

const start = JSON.parse(process.argv.at(-1)!) as CoreStart;
const launch = { executable: start.executable, script: path.join(__dirname, 'coppice.cjs') };
const environment = { ...processEnvironment(), launch };
cacheCompiledCode(environment, 'desktop');
// The core loads only now, so that its compiled code comes from the cache.
void import('./serve-core').then(({ serveCore }) => serveCore(environment, start));
