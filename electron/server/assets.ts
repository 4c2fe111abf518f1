import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Buffer;
}

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export const safetyHeaders = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-store',
};

function pagePolicy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built renderer, for the desktop and the server alike. Only its page and its flat `assets/` can be named. */
export async function serveAsset(root: string, pathname: string): Promise<Reply> {
  if (pathname === '/') {
    const nonce = randomBytes(16).toString('base64');
    const page = await fs.readFile(path.join(root, 'index.html'), 'utf8');
    const headers = {
      ...safetyHeaders,
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': pagePolicy(nonce),
    };
    return { status: 200, headers, body: page.replaceAll('COPPICE_NONCE', nonce) };
  }
  const name = /^\/assets\/([\w-][\w.-]*)$/.exec(pathname)?.[1] ?? '';
  const type = TYPES[path.extname(name)];
  const body = type && (await fs.readFile(path.join(root, 'assets', name)).catch(() => null));
  if (!type || !body) return { status: 404, headers: safetyHeaders, body: 'Not found' };
  // Each name holds a hash of its content.
  return {
    status: 200,
    headers: { ...safetyHeaders, 'content-type': type, 'cache-control': 'max-age=31536000, immutable' },
    body,
  };
}
