import { setImmediate } from 'node:timers/promises';
import { pack } from '#shared/contract/parcel';
import { FOLDED_ROLES } from '#shared/roles/folding';
import { createCore } from '#core/app/core';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import type { CoreStart, FromCore, ToCore } from './core-messages';

const send = (message: FromCore) => process.parentPort.postMessage(message);

/** Reads the memory while the window is still loading. The core keeps what it has read, and the window hears of any failure. */
async function readAhead(core: ReturnType<typeof createCore>, showsGarden: boolean): Promise<void> {
  // The watcher starts first, since only a look that it covers can be used again.
  await setImmediate();
  await core.dispatch('memory.state', {});
  if (showsGarden) await core.dispatch('garden.firstPlants', { folded: FOLDED_ROLES });
}

/** Runs the core in the utility process, and answers the main process's messages. */
export function serveCore(environment: Environment, { folder, showsGarden }: CoreStart): void {
  const core = createCore({ environment, host: 'desktop', folder });
  process.on('uncaughtExceptionMonitor', (error) => log(environment, 'core', error));
  process.on('unhandledRejection', (error) => log(environment, 'core', error));
  core.subscribe((event) => send({ kind: 'event', event }));
  core.watch();
  void readAhead(core, showsGarden);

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
}
