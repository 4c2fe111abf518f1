import path from 'node:path';
import { agentTitles } from '#shared/contract/agent-names';
import type { Scope } from '#shared/contract/scope';
import { type Cutting, cuttingOf, findTwin, transplant } from '#shared/diff/transplant';
import { CoppiceError } from '#shared/errors';
import { referencesOf, resolveFrom } from '#shared/health/references/references';
import { lineKey } from '#shared/journal/notes';
import { baseName, folderOf } from '#shared/markdown/file-kinds';
import { freeName, indexLine, TOPIC_INDEX } from '#shared/markdown/topic-index';
import type { Draft } from '#core/storage/memory/draft';
import { refuseIgnored } from '#core/storage/memory/ignore-rules';
import { isLocalFile, LOCAL } from '#core/storage/memory/local-files';
import { resolveFile } from '#core/storage/memory/paths';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import type { Located } from '#core/model/compost/retire';
import type { Destination } from './read-scopes';

/** An entry on its way to a scope. */
export interface Seedling {
  readonly located: Located;
  /** For a topic file, its line in the index that it leaves. */
  readonly indexed?: string;
  /** False for an edit that waits for review, which goes on waiting in its new file. */
  readonly isCommitted: boolean;
}

export interface Planted {
  readonly file: string;
  readonly id: string;
}

const titleOf = (scope: Scope) =>
  scope.kind === 'everywhere' ? 'Instructions' : scope.kind === 'agent' ? agentTitles[scope.name] : scope.name;

const readWorkingText = async (draft: Draft, file: string) =>
  isLocalFile(file) ? draft.local.read(file) : (await draft.read(file)).working;

async function rewrite(draft: Draft, file: string, isCommitted: boolean, change: (text: string | null) => string) {
  if (isLocalFile(file)) return draft.local.write(file, change(draft.local.read(file)));
  refuseIgnored(draft.snapshot, file);
  const { committed, working } = await draft.read(file);
  const next = change(working);
  await draft.set(file, {
    working: next,
    committed: !isCommitted ? undefined : committed === working ? next : change(committed),
  });
}

/** Relative links and imports lead to the same files from the new folder. */
function relinked({ files }: Snapshot, text: string, from: string, to: string): string {
  const [source, target] = [from, to].map((file) => file.replace(LOCAL, '')) as [string, string];
  if (folderOf(source) === folderOf(target)) return text;
  return referencesOf(text).reduce((mended, { kind, target: written }) => {
    const file = /^(?:link|import)$/.test(kind) && !written.startsWith('/') ? resolveFrom(source, written) : null;
    if (!file || !files.has(file)) return mended;
    const opening = kind === 'link' ? '](' : '@';
    return mended.replaceAll(
      opening + written,
      () => opening + path.posix.relative(`/${folderOf(target)}`, `/${file}`),
    );
  }, text);
}

async function plantCutting(draft: Draft, file: string, start: string, cutting: Cutting, isCommitted: boolean) {
  const twinIn = (text: string) => findTwin(parseLive(file, text), cutting, lineKey);
  await rewrite(draft, file, isCommitted, (present) => {
    const text = present ?? start;
    return twinIn(text) ? text : transplant(file, text, cutting);
  });
  const grown = parseLive(file, (await readWorkingText(draft, file))!);
  return { file, id: (findTwin(grown, cutting, lineKey) ?? grown.entries.at(-1)!).id };
}

/** In a project, one of Claude's topic files stays a file, with a line in the index beside it. */
async function plantTopic(draft: Draft, folder: string, { located: [topic], indexed, isCommitted }: Seedling) {
  const textOf = (file: string) => (isLocalFile(file) ? draft.local.read(file) : draft.snapshot.parse(file)?.text);
  const file = freeName(
    `${folder}/${baseName(topic.path)}`,
    (tried) =>
      !/\/(?:notes|runbook)\.md$/i.test(tried) &&
      !draft.files.has(tried) &&
      (textOf(tried) ?? topic.text) === topic.text,
  );
  await rewrite(draft, file, isCommitted, () => topic.text);
  const line: Cutting = { frames: [], kind: 'item', text: indexLine(file, topic, indexed) };
  await plantCutting(draft, `${folder}/${TOPIC_INDEX}`, '', line, isCommitted);
  return { file, id: parseLive(file, topic.text).entries[0]!.id };
}

/** Writes an entry into a scope's file, unless that says it already. The caller takes it out of its old file. */
export async function plant(
  draft: Draft,
  { scope, file: own, local }: Destination,
  seedling: Seedling,
): Promise<Planted> {
  const [source, entry] = seedling.located;
  if (source.dialect === 'adr' || source.dialect === 'decision-log')
    throw new CoppiceError(
      'usage',
      `${source.path} is a record of decisions, which stays whole where it is.`,
      'Nothing was changed. Add what an agent needs of it with "coppice remember".',
    );
  const file = local ? LOCAL + own : resolveFile(draft.snapshot.memory, own);
  // A project that is one file, `projects/NAME.md`, gets its folder now.
  if (source.dialect === 'claude-topic' && scope.kind === 'project')
    return plantTopic(draft, file.replace(/(?:\/notes)?\.md$/i, ''), seedling);
  const cutting = cuttingOf(source, entry);
  const text = relinked(draft.snapshot, cutting.text, source.path, file);
  return plantCutting(draft, file, `# ${titleOf(scope)}\n`, { ...cutting, text }, seedling.isCommitted);
}
