import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

export interface Pipe {
  readonly reader: net.Socket;
  /** To be given to the child, and then closed. */
  readonly writer: number;
}

function openPipe(name: string): Pipe {
  const fd = fs.openSync(name, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  return { writer: fs.openSync(name, 'w'), reader: new net.Socket({ fd, writable: false }) };
}

/**
 * Real pipes for a child's output and errors; none where they cannot be made. Node's own are sockets, on which a
 * script's `> /dev/stderr` fails.
 */
export function outputPipes(): Pipe[] {
  if (process.platform === 'win32') return [];
  let folder: string | undefined;
  try {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-run-'));
    const names = [path.join(folder, 'output'), path.join(folder, 'errors')];
    return spawnSync('mkfifo', names).status === 0 ? names.map(openPipe) : [];
  } catch {
    return [];
  } finally {
    if (folder) fs.rmSync(folder, { recursive: true, force: true });
  }
}
