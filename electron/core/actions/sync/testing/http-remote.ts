import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';

/** How a request is mistreated: carried out but answered only in half, or left hanging. */
export type Fault = 'midway' | 'silence';

export interface HttpRemote {
  readonly url: string;
  readonly token: string;
  /** Called for each request that is signed in, with its method and address. */
  intercept: ((request: string) => Fault | void | Promise<Fault | void>) | null;
  readonly close: () => Promise<void>;
}

async function runBackend(bare: string, request: http.IncomingMessage) {
  const body = await buffer(request);
  const { pathname, search } = new URL(request.url!, 'http://127.0.0.1');
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: path.dirname(bare),
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] as string | undefined,
      REMOTE_USER: 'person',
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  backend.stdin.on('error', () => {}).end(body);
  const output = await buffer(backend.stdout);
  const split = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, split).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ') as [string, string]));
  return { status: parseInt(Status), headers, body: output.subarray(split + 4) };
}

/** Serves a bare repository on loopback with `git http-backend`, behind basic authentication. */
export async function serveOverHttp(bare: string): Promise<HttpRemote> {
  const server = http.createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const remote: HttpRemote = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path.basename(bare)}`,
    token: 'open sesame $HOME',
    intercept: null,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  async function answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> {
    const given = Buffer.from(request.headers.authorization?.slice('Basic '.length) ?? '', 'base64').toString();
    if (!given.endsWith(`:${remote.token}`))
      return response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end();
    const fault = await remote.intercept?.(`${request.method} ${request.url}`);
    if (fault === 'silence') return;
    const { status, headers, body } = await runBackend(bare, request);
    response.writeHead(status, { ...headers, Connection: 'close' });
    if (fault !== 'midway') return response.end(body);
    return response.write(body.subarray(0, body.length >> 1), () => response.destroy());
  }

  return remote;
}
