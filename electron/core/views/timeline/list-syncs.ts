import path from 'node:path';
import { loadMachine } from '#core/base/machine';
import { pastSyncs, syncFolder } from '#core/actions/sync/records';
import { factsOf, type Lister } from './listed';

export const listSyncs: Lister = ({ context: { environment, folder } }) =>
  pastSyncs(environment, folder()).map(({ at, sent, received, arrived, failure }) => ({
    item: {
      id: `sync:${at}`,
      kind: 'sync',
      at,
      title: failure ? `Sync failed: ${failure.message}` : `Synced: ${sent} sent, ${received} received`,
      source: path.join(syncFolder(environment, folder()), 'history.json'),
      status: failure ? 'failed' : null,
      project: null,
      agent: null,
      machine: loadMachine(environment).name,
    },
    read: () => ({
      facts: factsOf({
        From: arrived?.machines.join(', '),
        Verdicts: arrived?.verdicts.map(({ summary }) => summary).join('; '),
        Proposals: arrived?.proposals || null,
        'Journal files': arrived?.journal || null,
        'To mend it': failure?.hint,
      }),
      changes: arrived?.changes,
    }),
  }));
