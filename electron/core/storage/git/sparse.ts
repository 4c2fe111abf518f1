import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isOn } from './config';
import type { Repository } from './repository';
import type { TreeItem } from './trees';

/** Those of some new files that a sparse checkout leaves out. Git applies its patterns to an index of just these. */
export async function findLeftOut(repository: Repository, files: ReadonlyMap<string, TreeItem>): Promise<Set<string>> {
  const { git, gitdir, prefix } = repository;
  if (!git || files.size === 0 || !isOn(await repository.config(), 'core.sparsecheckout')) return new Set();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-sparse-'));
  const variables = { GIT_DIR: gitdir, GIT_WORK_TREE: folder, GIT_INDEX_FILE: path.join(folder, '.index') };
  const run = (words: string[], input?: string) => git.run(['-C', folder, ...words], { variables, input });
  try {
    const rows = [...files].map(([file, { mode, id }]) => `${mode} ${id}\t${prefix}${file}\0`);
    await run(['update-index', '-z', '--index-info'], rows.join(''));
    await run(['sparse-checkout', 'reapply']);
    const listed = (await run(['ls-files', '-z', '-t'])).output.toString().split('\0');
    return new Set(listed.flatMap((row) => (row.startsWith('S ') ? row.slice(2 + prefix.length) : [])));
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
