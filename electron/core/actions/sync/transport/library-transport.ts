import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import git, { Errors, type HttpClient } from 'isomorphic-git';
import { CoppiceError } from '#shared/errors';
import { errorCode, writeAtomically } from '#core/base/disk';
import { readRef, writeRef } from '#core/storage/git/refs';
import type { Credential } from '../address';
import { failuresOf } from './failures';
import { httpClient } from './http-client';
import { type Connection, trackingRef, type Transport } from './transport';

const HEADS = 'refs/heads/';

/** The library writes refs before their pack, and nothing atomically. Through this it can only add whole objects. */
function objectsOnly(gitDirectory: string) {
  const objects = path.join(gitDirectory, 'objects') + path.sep;
  const writeFile = async (file: string, data: Uint8Array) => {
    if (path.resolve(file).startsWith(objects)) writeAtomically(file, data);
  };
  return { promises: { ...fs.promises, writeFile, unlink: async () => {} } };
}

/**
 * The library's fetch fails where the remote's HEAD names no branch, as after `git init --bare` and a push of `main`.
 * This adds a HEAD to the capabilities on the first line of refs.
 */
function namingHead(http: HttpClient, branch: string): HttpClient {
  async function* amend(body: AsyncIterable<Uint8Array>) {
    const listing = (await buffer(body)).toString('latin1');
    const amended = listing.replace(
      /([0-9a-f]{4})([0-9a-f]{40} refs\/[^\0\n]+\0[^\n]*)\n/,
      (_, size: string, line: string) => {
        const added = ` symref=HEAD:${HEADS}${encodeURI(branch)}`;
        return `${(parseInt(size, 16) + added.length).toString(16).padStart(4, '0')}${line}${added}\n`;
      },
    );
    yield Buffer.from(amended, 'latin1');
  }
  return {
    async request(request) {
      const response = await http.request(request);
      return request.method === 'GET' ? { ...response, body: amend(response.body!) } : response;
    },
  };
}

export function libraryTransport(connection: Connection, credential: Credential | null): Transport {
  const { context, gitDirectory, name, address } = connection;
  const failures = failuresOf(address);
  const repository = { fs: objectsOnly(gitDirectory), gitdir: gitDirectory };
  const url = new URL(address.url);
  url.username = '';
  const server = {
    http: httpClient(connection),
    url: url.href,
    headers: credential
      ? { Authorization: `Basic ${Buffer.from(`${credential.username}:${credential.token}`).toString('base64')}` }
      : undefined,
  };

  function explain(error: unknown): never {
    if (error instanceof CoppiceError || context.signal.aborted || /^E[A-Z]+$/.test(errorCode(error) ?? ''))
      throw error;
    if (error instanceof Errors.SmartHttpError) throw failures.missing();
    if (!(error instanceof Errors.HttpError)) throw failures.other((error as Error).message);
    const { statusCode, response } = error.data;
    if (statusCode === 403 && credential) throw failures.forbidden(response?.startsWith('<') ? '' : (response ?? ''));
    if (statusCode === 401 || statusCode === 403) throw credential ? failures.wrongToken() : failures.needsToken();
    if (statusCode === 404) throw failures.missing();
    throw statusCode >= 500 || statusCode === 429
      ? failures.serverFault(`${statusCode}`)
      : failures.other(error.message);
  }

  const listRefs = async () => (await git.getRemoteInfo2({ ...server, protocolVersion: 1 }).catch(explain)).refs ?? [];
  const tipOf = async (branch: string) => (await listRefs()).find(({ ref }) => ref === HEADS + branch)?.oid ?? null;
  const knownTip = (branch: string) => readRef(gitDirectory, trackingRef(name, branch));
  const track = (branch: string, tip: string) => writeRef(gitDirectory, trackingRef(name, branch), tip);
  const has = (oid: string) => git.readCommit({ ...repository, oid }).then(Boolean, () => false);

  return {
    async branches() {
      const refs = await listRefs();
      const names = refs.filter(({ ref }) => ref.startsWith(HEADS)).map(({ ref }) => ref.slice(HEADS.length));
      const head = refs.find(({ ref }) => ref === 'HEAD')?.target?.slice(HEADS.length);
      return { names, head: head && names.includes(head) ? head : null };
    },

    async fetch(branch) {
      const offered = await tipOf(branch);
      if (!offered) return null;
      if (offered === knownTip(branch) && (await has(offered))) return offered;
      // `ref` is the one commit that the library tells the server it has, so it must be one that the server knows.
      const wanted = { remote: name, ref: trackingRef(name, branch), remoteRef: HEADS + branch, singleBranch: true };
      const { fetchHead } = await git
        .fetch({ ...repository, ...server, ...wanted, http: namingHead(server.http, branch) })
        .catch(explain);
      if (!fetchHead || !(await has(fetchHead))) throw failures.cut();
      track(branch, fetchHead);
      return fetchHead;
    },

    async push(commit, branch) {
      const said: string[] = [];
      const wanted = { remote: name, ref: commit, remoteRef: HEADS + branch };
      try {
        await git.push({ ...repository, ...server, ...wanted, onMessage: (message) => void said.push(message) });
      } catch (error) {
        if (error instanceof Errors.PushRejectedError) return 'moved';
        if (error instanceof CoppiceError || error instanceof Errors.HttpError) explain(error);
        if ((await tipOf(branch)) !== knownTip(branch)) return 'moved';
        if (!(error instanceof Errors.GitPushError)) explain(error);
        throw failures.refused(
          `${said.join(' ')} (${error.data.result.refs[HEADS + branch]?.error ?? 'no reason given'})`,
        );
      }
      track(branch, commit);
      return 'pushed';
    },
  };
}
