import type { HttpClient } from 'isomorphic-git';
import { failuresOf } from './failures';
import type { Connection } from './transport';

/** An upload shows no sign of life until it ends, so it is given time for this slow a line. */
const SLOWEST_BYTES_PER_MILLISECOND = 10;
/** Ends every answer in git's protocol. */
const FLUSH = '0000';
const NOT_REACHED = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(HOST|NET)UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;

async function* inOnePiece(bytes: Uint8Array) {
  yield bytes;
}

/**
 * Unlike the library's own client, this one can be cancelled, gives up on a silent server, and hands over a response
 * only when it is whole, so that a cut connection leaves nothing behind.
 */
export function httpClient({ context, address, patience }: Connection): HttpClient {
  const failures = failuresOf(address);
  return {
    async request({ url, method = 'GET', headers, body }) {
      context.signal.throwIfAborted();
      const sent: Uint8Array[] = [];
      for await (const chunk of body ?? []) sent.push(chunk);
      const upload = Buffer.concat(sent);
      const controller = new AbortController();
      const stop = () => controller.abort();
      const silence = setTimeout(stop, patience + upload.length / SLOWEST_BYTES_PER_MILLISECOND);
      context.signal.addEventListener('abort', stop);
      try {
        const response = await fetch(url, { method, headers, body: body ? upload : null, signal: controller.signal });
        const received: Uint8Array[] = [];
        let size = 0;
        for await (const chunk of response.body ?? []) {
          silence.refresh();
          received.push(chunk);
          size += chunk.length;
          if (size > 1e6) context.progress({ label: `Receiving (${Math.round(size / 1e6)} MB)` });
        }
        const bytes = Buffer.concat(received);
        // A server that closes after each response can be cut off unnoticed, and half a list of refs reads as none.
        const speaksGit = response.ok && response.headers.get('content-type')?.startsWith('application/x-git');
        if (speaksGit && bytes.subarray(-FLUSH.length).toString() !== FLUSH) throw failures.cut();
        return {
          url: response.url,
          method,
          statusCode: response.status,
          statusMessage: response.statusText,
          headers: Object.fromEntries(response.headers),
          body: inOnePiece(bytes),
        };
      } catch (error) {
        context.signal.throwIfAborted();
        if (controller.signal.aborted) throw failures.silent();
        const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
        if (/CERT|SIGNATURE/.test(code)) throw failures.certificate();
        throw NOT_REACHED.test(code) ? failures.unreachable() : failures.cut();
      } finally {
        clearTimeout(silence);
        context.signal.removeEventListener('abort', stop);
      }
    },
  };
}
