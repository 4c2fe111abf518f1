import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '#core/base/context';
import { readCommit, writeCommit } from '#core/storage/git/commits';
import { updateIndex } from '#core/storage/git/index-file';
import { openRepository } from '#core/storage/git/repository';
import { MODE, updateTree } from '#core/storage/git/trees';

export const OWNER = { name: 'Imogen Vale', email: 'imogen@example.com' };

export interface HandCommit {
  readonly at: Date;
  readonly subject: string;
  readonly files: ReadonlyMap<string, string>;
}

/** Commits as the demo's owner would with plain git. It takes no lock: nobody else knows of the repository yet. */
export async function commitByHand(context: Context, commits: readonly HandCommit[]): Promise<void> {
  const repository = openRepository(context.environment, context.folder());
  const { objects } = repository;
  const head = repository.head();
  let { commit } = head;
  let tree = commit && (await readCommit(objects, commit)).tree;
  const written = new Map<string, { readonly id: string; readonly mode: string }>();
  for (const { at, subject, files } of commits) {
    for (const [file, text] of files)
      written.set(file, { id: await objects.write('blob', Buffer.from(text)), mode: MODE.file });
    tree = await updateTree(
      objects,
      tree,
      [...files.keys()].map((file) => [file, written.get(file)!] as const),
    );
    const author = { ...OWNER, time: Math.floor(at.getTime() / 1000), zone: '+0000' };
    commit = await writeCommit(objects, {
      tree,
      parents: commit ? [commit] : [],
      author,
      committer: author,
      message: `${subject}\n`,
    });
  }
  for (const [file, text] of new Map(commits.flatMap(({ files }) => [...files]))) {
    fs.mkdirSync(path.dirname(path.join(repository.folder, file)), { recursive: true });
    fs.writeFileSync(path.join(repository.folder, file), text);
  }
  await updateIndex(
    repository,
    [...written].map(([file, item]) => ({ path: file, item, isFresh: true })),
  );
  repository.refs.write(head.ref!, commit!);
}
