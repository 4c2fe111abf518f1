import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { announce, inviteToRunning } from './discovery';
import { startServer } from './server';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-server-'));
const assets = path.join(home, 'renderer');
const environment = {
  home,
  cwd: home,
  platform: process.platform,
  hostname: 'laptop',
  variables: {},
  now: () => new Date(),
};
const core = createCore({ environment, host: 'browser' });
let server;

beforeAll(async () => {
  fs.mkdirSync(path.join(assets, 'assets'), { recursive: true });
  fs.writeFileSync(path.join(assets, 'index.html'), '<meta property="csp-nonce" nonce="COPPICE_NONCE">');
  fs.writeFileSync(path.join(assets, 'assets/app-1.js'), 'run()');
  fs.writeFileSync(path.join(home, 'private.js'), 'private');
  server = await startServer({ core, assets, port: 0 });
});

afterAll(async () => {
  await server.close();
  fs.rmSync(home, { recursive: true });
});

/** `fetch` would tidy the path and refuse to set Host. */
function request(pathname, { body, headers, method = body === undefined ? 'GET' : 'POST' } = {}) {
  return new Promise((resolve, reject) => {
    const all = { 'content-type': 'application/json', authorization: `Bearer ${server.token}`, ...headers };
    http
      .request(server.origin, { path: pathname, method, headers: all }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

test('swaps a code for the token once', async () => {
  const body = { code: server.invite().split('#code=')[1] };
  const headers = { authorization: '' };
  expect(JSON.parse((await request('/api/session', { body, headers })).text)).toEqual({ value: server.token });
  expect((await request('/api/session', { body, headers })).status).toBe(401);
  expect((await request('/api/session', { body: {}, headers })).status).toBe(401);
});

test.each(['call', 'events', 'cancel', 'invite'])('%s needs the token', async (action) => {
  for (const authorization of ['', 'Bearer ', 'Bearer null', `Bearer ${server.token}x`]) {
    expect((await request(`/api/${action}`, { body: {}, headers: { authorization } })).status).toBe(401);
  }
});

test('refuses another host name or origin, token or no token', async () => {
  const { port } = new URL(server.origin);
  for (const headers of [
    { host: `notes.example:${port}` },
    { host: '127.0.0.1' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    expect((await request('/', { headers })).status).toBe(403);
    const refused = await request('/api/call', { body: { name: 'memory.state' }, headers });
    expect(refused.status).toBe(403);
    expect(refused.headers['access-control-allow-origin']).toBeUndefined();
  }
});

test('takes only JSON by POST, within a limit', async () => {
  expect((await request('/api/call')).status).toBe(415);
  expect((await request('/api/call', { body: '{}', headers: { 'content-type': 'text/plain' } })).status).toBe(415);
  for (const body of ['{', 'null', '{"name":1}']) expect((await request('/api/call', { body })).status).toBe(400);
  expect((await request('/api/call', { body: ' '.repeat(33 * 1024 * 1024) })).status).toBe(413);
});

test('gives failures as data, and knows nothing of the desktop', async () => {
  for (const name of ['desktop.openLog', 'constructor', 'memory.open']) {
    const { text, headers } = await request('/api/call', { body: { name, input: {} } });
    expect(JSON.parse(text).error.code).toBe('usage');
    expect(headers['cache-control']).toBe('no-store');
  }
});

test('serves the page with a fresh nonce, and no file but the built ones', async () => {
  const [first, second] = [await request('/'), await request('/')];
  expect(first.headers['content-security-policy']).toContain(`'nonce-${/nonce="(.+)"/.exec(first.text)[1]}'`);
  expect(first.headers['content-security-policy']).not.toContain('unsafe');
  expect(first.text).not.toBe(second.text);
  expect(await request('/assets/app-1.js')).toMatchObject({ status: 200, text: 'run()' });
  for (const pathname of [
    '/../private.js',
    '/assets/../../private.js',
    '/assets/..%2f..%2fprivate.js',
    '/assets/..\\..\\private.js',
    '//',
    '/%',
  ]) {
    expect((await request(pathname)).status).toBe(404);
  }
});

test('a second start finds the running server, until that withdraws', async () => {
  const withdraw = announce(environment, home, server);
  expect(await inviteToRunning(environment, home)).toContain(`${server.origin}/#code=`);
  withdraw();
  expect(await inviteToRunning(environment, home)).toBeNull();
});
