import type { curateMethods } from '#shared/contract/curate';
import type { Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { archive } from './archive';
import { compostOf, restore } from '#core/model/compost/compost';
import { orderForMerge, previewPrune, prune, supersede } from './cull';
import { mark } from './mark';
import { marksOf } from '#core/model/compost/marks';
import { editEntry, remember } from './own-words';

export const handlers: Handlers<typeof curateMethods> = {
  'curate.remember': remember,
  'curate.edit': (context, { id, text }) => editEntry(context, id, text),
  'curate.preview': async (context, input) => previewPrune(await readSnapshot(context), input),
  'curate.prune': prune,
  'curate.archive': (context, { ids }) => archive(context, ids),
  'curate.mergeTarget': async (context, { ids, with: text }) =>
    (await orderForMerge(context, await readSnapshot(context), ids, text))[0]!.file,
  'curate.supersede': supersede,
  'curate.confirm': (context, { ids }) => mark(context, 'confirm', ids),
  'curate.pin': (context, { ids }) => mark(context, 'pin', ids),
  'curate.unpin': (context, { ids }) => mark(context, 'unpin', ids),
  'curate.lostPins': async (context) => (await marksOf(await readSnapshot(context))).lostPins,
  'curate.schedule': (context, { id, ...dates }) => mark(context, 'schedule', [id], dates),
  'curate.keep': (context, { ids }) => mark(context, 'keep', ids),
  'curate.keepBoth': (context, { ids }) => mark(context, 'keep-both', ids),
  'curate.compost': async (context) => compostOf(await readSnapshot(context)),
  'curate.restore': (context, { id }) => restore(context, id),
};
