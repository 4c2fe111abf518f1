// The entry of the utility process, so that no work of the core's can hold up the window.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pack } from '#shared/contract/parcel';
import { FOLDED_ROLES } from '#shared/roles/folding';
import { createCore } from '#core/app/core';
import { log } from '#core/base/log';
import { cacheCompiledCode } from '../compile-cache';
import { processEnvironment } from '../process-environment';
import type { CoreStart, FromCore, ToCore } from './core-messages';

const { folder, executable, showsGarden } = JSON.parse(process.argv.at(-1)!) as CoreStart;
const environment = { ...processEnvironment(), launch: { executable, script: path.join(__dirname, 'coppice.cjs') } };
cacheCompiledCode(environment, 'desktop');
const core = createCore({ environment, host: 'desktop', folder });
const send = (message: FromCore) => process.parentPort.postMessage(message);

process.on('uncaughtExceptionMonitor', (error) => log(environment, 'core', error));
process.on('unhandledRejection', (error) => log(environment, 'core', error));
core.subscribe((event) => send({ kind: 'event', event }));
core.watch();

/** Reads the memory while the window is still loading. The core keeps what it has read, and the window hears of any failure. */
async function readAhead(): Promise<void> {
  // The watcher starts first, since only a look that it covers can be used again.
  await setImmediate();
  await core.dispatch('memory.state', {});
  if (showsGarden) await core.dispatch('garden.firstPlants', { folded: FOLDED_ROLES });
}
void readAhead();

process.parentPort.on('message', async ({ data }: { data: ToCore }) => {
  switch (data.kind) {
    case 'call':
      return send({ kind: 'result', id: data.id, result: pack(await core.dispatch(data.name, data.input, data.id)) });
    case 'cancel':
      return core.cancel(data.id);
    case 'close':
      await core.close();
      process.exit(0);
  }
});
