import fs from 'node:fs';
import path from 'node:path';
import { BUILT } from '#shared/health/references/references';
import type { Environment } from '#core/base/environment';
import { findGit, runnerIn } from '#core/storage/git/system-git';

/** A project's folders on this machine. Where git cannot answer, the answer is yes. */
export interface Checkouts {
  readonly hasPath: (file: string) => Promise<boolean>;
  readonly hasCommit: (hash: string) => Promise<boolean>;
}

export function checkoutsAt(environment: Environment, known: readonly string[]): Checkouts | null {
  const folders = known.filter((folder) => fs.existsSync(folder));
  if (folders.length === 0) return null;
  const git = findGit(environment);
  const ask = (...command: string[]) =>
    Promise.all(
      folders.map(
        (folder) =>
          git &&
          runnerIn(git, folder)
            .run(command, { expected: [1] })
            .catch(() => null),
      ),
    );
  let tracked: Promise<string> | undefined;
  return {
    async hasPath(file) {
      if (BUILT.test(file) || folders.some((folder) => fs.existsSync(path.join(folder, file)))) return true;
      // Notes often give a path from the top of a package, and not of the repository.
      tracked ??= ask('ls-files', '-z').then((answers) =>
        answers.map((answer) => answer?.output.toString() ?? '').join(''),
      );
      const names = await tracked;
      return names.includes(`/${file}\0`) || names.includes(`/${file}/`);
    },
    async hasCommit(hash) {
      if (folders.some((folder) => fs.existsSync(path.join(folder, '.git', 'shallow')))) return true;
      return (await ask('rev-parse', `--disambiguate=${hash}`)).some((answer) => !answer || answer.output.length > 0);
    },
  };
}
