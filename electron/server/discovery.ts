import fs from 'node:fs';
import path from 'node:path';
import { readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import type { Server } from './server';
import { isAlive } from '#core/base/processes';

interface Announcement extends Pick<Server, 'origin' | 'token'> {
  readonly pid: number;
}

const fileOf = (environment: Environment, folder: string) =>
  path.join(foldersOfMemory(environment, folder).state, 'server.json');

/** Leaves word of a running server where only its owner can read it, and gives back the way to remove it. */
export function announce(environment: Environment, folder: string, { origin, token }: Server): () => void {
  const file = fileOf(environment, folder);
  writeJson(file, { pid: process.pid, origin, token }, { mode: 0o600, disposable: true });
  return () => {
    if (readJson<Announcement>(file)?.token === token) fs.rmSync(file, { force: true });
  };
}

/** A new address for the server that already runs on this memory, if one does. */
export async function inviteToRunning(environment: Environment, folder: string): Promise<string | null> {
  const running = readJson<Announcement>(fileOf(environment, folder));
  // A server that was killed leaves its file behind, and its port may be another program's by now.
  if (!running || !isAlive(running.pid)) return null;
  try {
    const response = await fetch(`${running.origin}/api/invite`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${running.token}` },
      body: '{}',
      signal: AbortSignal.timeout(2000),
    });
    return ((await response.json()) as { value?: string }).value ?? null;
  } catch {
    return null;
  }
}
