import { createHash } from 'node:crypto';
import type { SecretFound } from '#shared/contract/sync';
import { isWriteOnce } from '#shared/format/paths';
import { MASK, maskRanges } from '#shared/safety/secret-shapes';
import { findSecrets, type Secret } from '#shared/safety/secrets';
import type { Context } from '#core/base/context';
import type { ListedCommit } from '#core/storage/git/commit-stream';
import { memoryTree, type Repository } from '#core/storage/git/repository';
import { isRegular, itemAt, listTree, type TreeItem } from '#core/storage/git/trees';
import { readSyncStatus } from '../records';
import { readTexts } from './texts';

export interface Finding {
  readonly shown: SecretFound;
  /** The secret itself, in each indentation that it was found with. It never leaves the core. */
  readonly spellings: Set<string>;
}

const AROUND = 60;
const squeeze = (text: string) => text.replace(/\s+/g, '');

function excerptOf(text: string, all: readonly Secret[], secret: Secret): string {
  const before = maskRanges(
    text.slice(0, secret.start),
    all.filter(({ end }) => end <= secret.start),
  );
  const after = maskRanges(text, all).slice(before.length + MASK.length);
  return (before.slice(-AROUND).split('\n').at(-1) + MASK + after.slice(0, AROUND).split('\n')[0]).trim();
}

/** Answers whether the remote's files hold a text already. It reads them all only if the likeliest does not. */
function publishedIn(repository: Repository, tree: string | null) {
  const { objects } = repository;
  const read = async (file: string, item: TreeItem | null) =>
    item && isRegular(item) ? squeeze(readTexts(file, await objects.read(item.id))) : '';
  let everything: Promise<string[]> | undefined;
  return async (secret: string, likeliest: string | null) => {
    if (likeliest && (await read(likeliest, await itemAt(objects, tree, likeliest))).includes(secret)) return true;
    everything ??= listTree(objects, tree).then(async (files) => {
      const texts = [];
      for (const [file, item] of files) texts.push(await read(file, item));
      return texts;
    });
    return (await everything).some((text) => text.includes(secret));
  };
}

/** Each secret in the commits to send, at its first place, less those that were allowed or that the remote has. */
export async function scanOutgoing(
  context: Context,
  repository: Repository,
  outgoing: readonly ListedCommit[],
  remoteTip: string | null,
): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  const passed = new Set(readSyncStatus(context.environment, repository.folder).allowedSecrets);
  const isPublished = publishedIn(repository, await memoryTree(repository, remoteTip));

  async function scan(commit: string, file: string | null, text: string): Promise<void> {
    const secrets = await findSecrets(text);
    for (const secret of secrets) {
      const spelling = text.slice(secret.start, secret.end);
      const id = createHash('sha256').update(squeeze(spelling)).digest('hex').slice(0, 12);
      const known = findings.get(id);
      if (passed.has(id)) continue;
      if (!known && (await isPublished(squeeze(spelling), file))) {
        passed.add(id);
        continue;
      }
      // The ledger repeats what a file says, and the file is the place that a person knows.
      const isBetterPlace =
        file !== null && !isWriteOnce(file) && (!known?.shown.file || isWriteOnce(known.shown.file));
      const line = file !== null && isWriteOnce(file) ? 1 : secret.line;
      const shown =
        known && !isBetterPlace
          ? known.shown
          : { id, kind: secret.label, file, line, commit, excerpt: excerptOf(text, secrets, secret) };
      findings.set(id, { shown, spellings: (known?.spellings ?? new Set<string>()).add(spelling) });
    }
  }

  for (const [done, { id, message, files }] of outgoing.entries()) {
    context.signal.throwIfAborted();
    if (done % 50 === 49) {
      context.progress({ label: 'Checking for secrets', done, total: outgoing.length });
      await new Promise(setImmediate);
    }
    await scan(id, null, message);
    for (const { path, after } of files) {
      if (after && isRegular(after)) await scan(id, path, readTexts(path, await repository.objects.read(after.id)));
    }
  }
  return [...findings.values()];
}
