import type { gardenMethods } from '#shared/contract/garden';
import type { Handlers } from '../context';
import { resolveFolder } from '../environment';

export const handlers: Handlers<typeof gardenMethods> = {
  async 'garden.demo'(context, input) {
    const { holdsDemo, writeDemo } = await import('../demo/write-demo');
    const folder = resolveFolder(context.environment, input.folder);
    const inApp = context.host !== 'cli';
    // Someone who tries the demo a second time gets it as they left it.
    if (!inApp || !holdsDemo(folder)) await writeDemo(context, folder);
    if (inApp) await context.call('memory.open', { folder });
    return { folder };
  },
};
