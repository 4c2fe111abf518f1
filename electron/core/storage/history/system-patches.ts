import { CoppiceError } from '#shared/errors';
import { MAX_TEXT_BYTES } from '#core/base/decode';
import { countCommits } from '#core/storage/git/commit-stream';
import { LOG_FORMAT, LogParser } from './log-parser';
import { type PatchStream, UNINDEXED } from './patch';

/** Each setting that a person's config could change is named, and none of the repository's own programs is run. */
const COMMAND = [
  ...[
    'core.quotePath=false',
    'diff.suppressBlankEmpty=false',
    'log.follow=false',
    `core.bigFileThreshold=${MAX_TEXT_BYTES}`,
  ].flatMap((setting) => ['-c', setting]),
  ...'log --reverse --topo-order --full-history --sparse --root --diff-merges=first-parent --encoding=UTF-8'.split(' '),
  ...'--patch -U1 --inter-hunk-context=0 --no-renames --diff-algorithm=myers --src-prefix=a/ --dst-prefix=b/'.split(
    ' ',
  ),
  ...'--no-color --no-ext-diff --no-textconv --no-notes --no-show-signature --submodule=short'.split(' '),
  `--format=${LOG_FORMAT}`,
];

/** One `git log -p`, parsed as it arrives. */
export const systemPatches: PatchStream = async function* (memory, { head, since }, signal) {
  const { git, prefix } = memory;
  const paths = [`:(literal)${prefix || '.'}`, ...UNINDEXED.map((folder) => `:(exclude,literal)${prefix}${folder}`)];
  const range = since ? `${since}..${head}` : head;
  const child = git!.spawn([...COMMAND, prefix ? `--relative=${prefix}` : '--no-relative', range, '--', ...paths], {
    variables: { GIT_LITERAL_PATHSPECS: '0', GIT_FLUSH: '0', GIT_DIFF_OPTS: undefined },
    signal,
  });
  const ended = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said = (said + chunk.toString()).slice(-2000)));
  let total: number | undefined;
  const counting = since
    ? null
    : countCommits(memory, head, []).then(
        (count) => (total = count),
        () => {},
      );
  const parser = new LogParser();
  try {
    for await (const piece of child.stdout.setEncoding('utf8')) yield { commits: parser.push(piece as string), total };
    if ((await ended) !== 0) throw new CoppiceError('git-failed', `git log failed: ${said.trim()}`);
    yield { commits: parser.end(), total };
  } finally {
    child.kill();
    await counting;
  }
};
