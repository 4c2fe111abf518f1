import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';
import { damaged, gitFailure } from './errors';
import { atomicFs, loadLibrary } from './library';
import type { GitRunner } from './system-git';

/** Gives an object's content, or null if the repository lacks it. */
export type ReadPacked = (id: string) => Promise<Buffer | null>;

export function libraryReader(gitdir: string): ReadPacked {
  const cache = {};
  return async (oid) => {
    try {
      const { object } = await (
        await loadLibrary()
      ).readObject({ fs: atomicFs, gitdir, oid, format: 'content', cache });
      return Buffer.from(object as Uint8Array);
    } catch (error) {
      if ((error as { code?: string }).code === 'NotFoundError') return null;
      throw damaged(`object ${oid.slice(0, 12)} cannot be read. ${(error as Error).message}`);
    }
  };
}

const IDLE_MS = 200;

interface Session {
  readonly child: ChildProcessWithoutNullStreams;
  readonly waiting: { readonly resolve: (content: Buffer | null) => void; readonly reject: (error: Error) => void }[];
}

/** An idle reader must not keep Node from ending. */
function holdProcess(child: ChildProcessWithoutNullStreams, holds: boolean): void {
  for (const handle of [child, child.stdout as Socket, child.stderr as Socket]) handle[holds ? 'ref' : 'unref']();
}

/** Reads through one `git cat-file`, which answers in the time that the library needs to open a large pack. */
export function systemReader(git: GitRunner): ReadPacked {
  let session: Session | null = null;
  let idle: NodeJS.Timeout | undefined;

  function start() {
    const child = git.spawn(['cat-file', '--batch']);
    const own: Session = { child, waiting: [] };
    let errors = '';
    let chunks: Buffer[] = [];
    let missing = 0;
    child.stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      if ((missing -= chunk.length) > 0) return;
      let rest = Buffer.concat(chunks);
      for (let header = rest.indexOf(10); header >= 0; header = rest.indexOf(10)) {
        const size = Number(rest.toString('latin1', 0, header).split(' ')[2] ?? -1);
        missing = header + size + 2 - rest.length;
        if (missing > 0) break;
        own.waiting.shift()!.resolve(size < 0 ? null : rest.subarray(header + 1, header + 1 + size));
        rest = rest.subarray(header + size + 2);
      }
      chunks = [rest];
      if (own.waiting.length) return;
      holdProcess(child, false);
      idle = setTimeout(finish, IDLE_MS).unref();
    });
    const finish = () => {
      if (session === own) session = null;
      child.stdin.end();
      for (const { reject } of own.waiting.splice(0)) reject(gitFailure(['cat-file'], errors));
    };
    child.stderr.on('data', (chunk: Buffer) => (errors += chunk.toString()));
    child.on('error', finish).on('close', finish);
    (child.stdin as Socket).unref();
    return own;
  }

  return (id) =>
    new Promise((resolve, reject) => {
      clearTimeout(idle);
      session ??= start();
      holdProcess(session.child, true);
      session.waiting.push({ resolve, reject });
      session.child.stdin.write(`${id}\n`);
    });
}
