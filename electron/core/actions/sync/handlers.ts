import type { syncMethods } from '#shared/contract/sync';
import { CoppiceError } from '#shared/errors';
import { labelFolder } from '#core/base/environment';
import type { Context, Handlers } from '#core/base/context';
import { openRepository } from '#core/storage/git/repository';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { parseAddress } from './address';
import { syncWhenQuiet } from './automatic';
import { findConflicts, resolveConflict } from './conflicts';
import { listOtherCommits } from './outside/outgoing';
import { pastSyncs, updateSyncStatus, updateSyncSettings } from './records';
import { readRemote, requireRemote, setRemote, viewOf } from './remote';
import { runSync } from './run';
import { allowSecrets, listSecrets, omitSecrets } from './secrets/answer';
import { readSyncState } from './state';
import { credentialFor, forgetToken, keepToken } from './tokens';

const repositoryOf = (context: Context) => openRepository(context.environment, context.folder());

export const handlers: Handlers<typeof syncMethods> = {
  'sync.run': runSync,
  'sync.state': async (context) => readSyncState(await readSnapshot(context)),
  'sync.conflicts': async (context) => findConflicts(await readSnapshot(context)),
  'sync.resolve': (context, { id, ...answer }) => resolveConflict(context, id, answer),
  'sync.otherCommits': (context) => listOtherCommits(repositoryOf(context)),
  'sync.secrets': listSecrets,
  'sync.allowSecrets': (context, { ids }) => allowSecrets(context, ids),
  'sync.omitSecrets': (context, { ids }) => omitSecrets(context, ids),
  'sync.history': (context) => pastSyncs(context.environment, repositoryOf(context).folder),
  'sync.configure': (context, change) => updateSyncSettings(context.environment, repositoryOf(context).folder, change),
  'sync.whenQuiet': (context) => syncWhenQuiet(context).then(() => null),

  async 'sync.setRemote'(context, { url, token, username }) {
    const { environment } = context;
    const repository = repositoryOf(context);
    const old = readRemote(repository)?.address;
    // An address that git was given by hand may be of a kind that Coppice would not accept as typed.
    const address = old?.url === url ? old : parseAddress(environment, url);
    if (repository.prefix && old && old.url !== address.url)
      throw new CoppiceError(
        'outside-memory',
        `The remote belongs to all of ${labelFolder(environment, repository.root)}, of which the memory is only a part.`,
        'Change it there with "git remote set-url".',
      );
    const credential = token ? credentialFor(address, token, username) : address.credential;
    const place = credential && (await keepToken(environment, repository.git, address, credential));
    const remote = await setRemote(repository, address);
    if (old?.url !== address.url)
      updateSyncStatus(environment, repository.folder, {
        lastSuccess: null,
        lastFailure: null,
        agreed: null,
        waiting: null,
      });
    return { remote: viewOf(remote), token: place };
  },

  async 'sync.setToken'(context, { token, username }) {
    const repository = repositoryOf(context);
    const { address } = requireRemote(repository);
    const place = await keepToken(
      context.environment,
      repository.git,
      address,
      credentialFor(address, token, username),
    );
    if (address.credential) await setRemote(repository, address);
    return place;
  },

  async 'sync.forgetToken'(context) {
    const repository = repositoryOf(context);
    await forgetToken(context.environment, repository.git, requireRemote(repository).address);
    return null;
  },
};
