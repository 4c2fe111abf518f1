import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import type { ErrorCode, Result } from '#shared/errors';
import { orElse } from '#shared/or-else';
import type { Core } from '#core/app/core';
import { createAccess } from './access';
import { type Reply, safetyHeaders, serveAsset } from './assets';

export interface ServerOptions {
  readonly core: Pick<Core, 'dispatch' | 'cancel' | 'subscribe'>;
  /** The built renderer. */
  readonly assets: string;
  /** 0 takes any that is free. */
  readonly port: number;
  /** Called when an address has been used up. */
  readonly onSignIn?: () => void;
}

export interface Server {
  readonly origin: string;
  readonly token: string;
  /** An address that lets one browser in. */
  readonly invite: () => string;
  readonly close: () => Promise<void>;
}

const BODY_LIMIT = 32 * 1024 * 1024;
const requestBody = z.object({ name: z.string(), input: z.unknown(), call: z.string(), code: z.string() }).partial();

function answer(result: Result<unknown>, status = 200): Reply {
  return { status, headers: { ...safetyHeaders, 'content-type': 'application/json' }, body: JSON.stringify(result) };
}

function refuse(status: number, code: ErrorCode, message: string, hint?: string): Reply {
  return answer({ error: { code, message, hint } }, status);
}

const notSignedIn = () =>
  refuse(
    401,
    'forbidden',
    'This browser is not signed in.',
    'Each address works once. Open the one that "coppice serve" printed last.',
  );

/** Gives null for a body over the limit, which is read to its end but not kept, so that the sender hears why. */
async function readBody(request: IncomingMessage, limit: number): Promise<string | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size > limit ? null : Buffer.concat(chunks).toString();
}

function parseBody(text: string) {
  return orElse(null, () => requestBody.parse(JSON.parse(text)));
}

/** Serves the app on loopback. Rejects with the system's error where the port cannot be had. */
export async function startServer({ core, assets, port, onSignIn }: ServerOptions): Promise<Server> {
  const access = createAccess();
  const server = http.createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const { host, origin } = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const invite = () => `${origin}/#code=${access.invite()}`;

  function streamEvents(response: ServerResponse): null {
    response.writeHead(200, { ...safetyHeaders, 'content-type': 'application/x-ndjson' }).flushHeaders();
    response.on(
      'close',
      core.subscribe((event) => response.write(`${JSON.stringify(event)}\n`)),
    );
    return null;
  }

  async function serveApi(action: string, request: IncomingMessage, response: ServerResponse): Promise<Reply | null> {
    const signingIn = action === 'session';
    if (!signingIn && !access.admits(request.headers.authorization)) return notSignedIn();
    if (request.method !== 'POST' || request.headers['content-type']?.split(';')[0] !== 'application/json') {
      return refuse(415, 'usage', 'Send JSON, by POST.');
    }
    const text = await readBody(request, signingIn ? 1024 : BODY_LIMIT);
    if (text === null) return refuse(413, 'too-large', 'The request is too large.');
    const body = parseBody(text);
    if (!body) return refuse(400, 'usage', 'The request is not the JSON that Coppice expects.');
    switch (action) {
      case 'session':
        if (!access.redeem(body.code ?? '')) return notSignedIn();
        onSignIn?.();
        return answer({ value: access.token });
      case 'invite':
        return answer({ value: invite() });
      case 'events':
        return streamEvents(response);
      case 'call':
        return answer(await core.dispatch(body.name ?? '', body.input, body.call));
      case 'cancel':
        core.cancel(body.call ?? '');
        return answer({ value: null });
      default:
        return refuse(404, 'not-found', 'There is nothing at this address.');
    }
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Reply | null> {
    // Any other name for this port may be a web page's own, pointed here through DNS.
    if (request.headers.host !== host || (request.headers.origin ?? origin) !== origin) {
      return refuse(403, 'forbidden', `Coppice answers only at ${origin}.`);
    }
    const pathname = request.url?.split('?')[0] ?? '';
    if (pathname.startsWith('/api/')) return serveApi(pathname.slice('/api/'.length), request, response);
    return serveAsset(assets, pathname);
  }

  server.on('request', async (request, response) => {
    const reply = await route(request, response).catch((error) => refuse(500, 'internal', String(error)));
    if (reply) response.writeHead(reply.status, reply.headers).end(reply.body);
  });

  return {
    origin,
    token: access.token,
    invite,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
