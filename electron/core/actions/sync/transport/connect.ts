import { CoppiceError } from '#shared/errors';
import type { SystemGit } from '#core/storage/git/system-git';
import { tokenInFile } from '../tokens';
import { systemTransport } from './system-transport';
import type { Connection, Transport } from './transport';

/** System git where there is one, since it knows the person's keys, helpers and proxies. Else the built-in client. */
export async function connect(git: SystemGit | null, connection: Connection): Promise<Transport> {
  const { address, context } = connection;
  const credential = address.kind === 'http' ? (address.credential ?? tokenInFile(context.environment, address)) : null;
  if (git) return systemTransport(git, connection, credential);
  if (address.kind !== 'http') {
    throw new CoppiceError(
      'needs-git',
      `Reaching ${address.url} needs git, which is not installed.`,
      'Install git, or use an https:// address.',
    );
  }
  const { libraryTransport } = await import('./library-transport');
  return libraryTransport(connection, credential);
}
