import fs from 'node:fs';
import path from 'node:path';
import { type Files, scratchMemory, type ScratchOptions } from './scratch';

/** A memory, and beside it a registered project called shop, with one commit for each set of files. */
export async function scratchProject(
  commits: readonly Files[],
  memoryFiles: Files = { 'AGENTS.md': '- Be brief.\n' },
  options?: ScratchOptions,
) {
  const memory = scratchMemory(memoryFiles, options);
  const folder = path.join(memory.home, 'shop');
  const git = (...words: string[]) => memory.git('-C', folder, ...words);
  const write = (files: Files) =>
    memory.write(Object.fromEntries(Object.entries(files).map(([file, content]) => [`../shop/${file}`, content])));
  function commit(files: Files) {
    write(files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Work');
  }
  fs.mkdirSync(folder);
  git('init', '--quiet');
  commits.forEach(commit);
  await memory.call('projects.add', { folder });
  const list = async () => (await memory.call('garden.projectEntries', { project: 'shop' })).entries;
  return {
    memory,
    call: memory.call,
    folder,
    git,
    write,
    commit,
    list,
    read: (file: string) => memory.read(`../shop/${file}`),
  };
}
