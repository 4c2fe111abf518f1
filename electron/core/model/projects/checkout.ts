import fs from 'node:fs';
import path from 'node:path';
import { remoteKey } from '#shared/journal/project';

/** A git working folder, as its `.git` files describe it. Hooks cannot afford to start git. */
export interface Checkout {
  readonly root: string;
  /** The first working folder of the repository. It differs from `root` in a linked worktree. */
  readonly mainRoot: string;
  readonly remote: string | null;
  readonly branch: string | null;
  readonly commit: string | null;
}

/** A project's state is an extra, so whatever cannot be read is unknown. */
function contentOf(...parts: string[]): string {
  try {
    return fs.readFileSync(path.join(...parts), 'utf8').trim();
  } catch {
    return '';
  }
}

export function realFolder(folder: string): string {
  try {
    return fs.realpathSync(folder);
  } catch {
    return folder;
  }
}

function remoteIn(config: string): string | null {
  const addresses = new Map<string, string>();
  let remote: string | undefined;
  for (const line of config.split('\n').map((text) => text.trim())) {
    if (line.startsWith('[')) remote = /^\[remote\s+"(.*)"\]/i.exec(line)?.[1];
    const address = /^url\s*=\s*"?([^"\s]+)/i.exec(line)?.[1];
    if (remote && address && !addresses.has(remote)) addresses.set(remote, address);
  }
  return remoteKey(addresses.get('origin') ?? [...addresses.values()][0] ?? '');
}

function commitOf(common: string, reference: string): string {
  const packed = () =>
    contentOf(common, 'packed-refs')
      .split('\n')
      .find((line) => line.endsWith(` ${reference}`));
  return contentOf(common, reference) || (packed() ?? '');
}

function checkoutAt(root: string): Checkout | null {
  const pointer = /^gitdir: (.+)/.exec(contentOf(root, '.git'))?.[1];
  const own = path.resolve(root, pointer ?? '.git');
  const head = contentOf(own, 'HEAD');
  if (!head) return null;
  const common = path.resolve(own, contentOf(own, 'commondir'));
  // A repository that keeps its references in a reftable has this stand-in for a branch.
  const branch = /^ref: refs\/heads\/(?!\.invalid$)(.+)/.exec(head)?.[1] ?? null;
  return {
    root,
    mainRoot: common !== own && path.basename(common) === '.git' ? realFolder(path.dirname(common)) : root,
    remote: remoteIn(contentOf(common, 'config')),
    branch,
    commit: /^[0-9a-f]{40,64}/.exec(branch ? commitOf(common, `refs/heads/${branch}`) : head)?.[0] ?? null,
  };
}

/** The nearest repository at or above a folder. */
export function findCheckout(start: string): Checkout | null {
  for (let folder = realFolder(start); ; folder = path.dirname(folder)) {
    const checkout = fs.existsSync(path.join(folder, '.git')) ? checkoutAt(folder) : null;
    if (checkout || folder === path.dirname(folder)) return checkout;
  }
}

export const readHeadCommit = (folder: string) => findCheckout(folder)?.commit ?? null;
