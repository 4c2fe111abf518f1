import type { gardenMethods } from '#shared/contract/garden';
import type { Handlers } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import { flagsOf } from '#core/actions/health/flags';
import { busyDays } from './activity';
import { detailOf } from './detail';
import { doubtsOf } from './doubts';
import { findWords, successorsOf } from './find';
import { listEntries } from './listing';
import { plantsOf } from './plants';
import { reliefOf } from './relief';
import { viewOf } from './view';
import { vitalsOf } from './vitals';

export const handlers: Handlers<typeof gardenMethods> = {
  'garden.plants': (context, { day, known }) => plantsOf(context, day, new Set(known)),
  'garden.vitals': async (context, { day, known }) => vitalsOf(context, await viewOf(context, day), new Set(known)),
  'garden.activity': busyDays,
  'garden.find': async (context, { day, words }) => findWords(await viewOf(context, day), words).map(({ id }) => id),
  'garden.entries': (context, { file }) => listEntries(context, file),
  'garden.entry': async (context, { day, id }) => detailOf(context, await viewOf(context, day), id),
  'garden.relief': (context, { ids }) => reliefOf(context, ids),
  'garden.doubts': (context, { file }) => doubtsOf(context, file),

  async 'garden.successors'(context, { id, words }) {
    const view = await viewOf(context);
    const flags = (await flagsOf(context, view.snapshot)).get(id) ?? [];
    return successorsOf(
      view,
      id,
      words,
      flags.map(({ other }) => other),
    );
  },

  async 'garden.demo'(context, input) {
    const { holdsDemo, writeDemo } = await import('#core/demo/write-demo');
    const folder = resolveFolder(context.environment, input.folder);
    const inApp = context.host !== 'cli';
    // Someone who tries the demo a second time gets it as they left it.
    if (!inApp || !holdsDemo(folder)) await writeDemo(context, folder);
    if (inApp) context.switchTo(folder);
    return { folder };
  },
};
