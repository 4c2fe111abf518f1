import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { CoppiceError, hasCode } from '#shared/errors';
import type { Problem } from '#shared/contract/memory';
import { type Config, parseConfig, type ReadConfig } from '#shared/format/config';
import { CONFIG_FILE, FORMAT_VERSION, IGNORE_FILE, isGuarded, isUnder, OWN_FOLDER } from '#shared/format/paths';
import type { ParsedFile } from '#shared/markdown/document';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { MAX_TEXT_BYTES } from '#core/base/decode';
import { digest } from '#core/base/digest';
import { type GitRequirements, writeRefusal } from '#core/storage/git/requirements';
import { MODE, type TreeItem } from '#core/storage/git/trees';
import { readWorking } from '#core/storage/git/working-files';
import type { Ledger } from '#core/storage/ledger/ledger';
import { readLedger } from '#core/storage/ledger/read';
import { committedAt } from './committed';
import { identify, type LiveEntry } from './entry-id';
import { type Memory, openMemory } from './open';
import { type MemoryFile, scanFiles } from './scan';
import { untilChanged } from './read-cache';

export interface LiveFile extends ParsedFile {
  readonly path: string;
  readonly entries: readonly LiveEntry[];
}

/** The memory at one moment. The same object comes back for as long as nothing has changed. */
export interface Snapshot {
  readonly memory: Memory;
  readonly head: string | null;
  readonly requirements: GitRequirements;
  /** The working files, in order of path: all that git does not ignore, less ledger, proposals and crystals. */
  readonly files: ReadonlyMap<string, MemoryFile>;
  /** The same selection, in the last commit. */
  readonly committed: ReadonlyMap<string, TreeItem>;
  /** Committed files that are not checked out, as in a sparse checkout. They are in neither `files` nor `committed`. */
  readonly absent: ReadonlySet<string>;
  /** Changes with the path or content of any of `files`, so it can key a stored cache. */
  readonly filesKey: string;
  readonly config: Config;
  readonly ledger: Ledger;
  /** Changes with any event in the ledger. */
  readonly ledgerKey: string;
  /** Changes with the last commit, the files, the settings or the ledger. */
  readonly key: string;
  /** A working Markdown file, parsed; null if it is missing, a link or not text. */
  readonly parse: (file: string) => LiveFile | null;
  /** The paths of the files whose entries are in the garden: Markdown, and not journal. */
  readonly gardenPaths: readonly string[];
  /** Parses all of `gardenPaths`. */
  readonly entries: () => readonly LiveEntry[];
  /** What was passed over, and why. */
  readonly problems: () => Problem[];
}

const stateOf = attachedTo((_memory: Memory) => ({
  parsed: new Map<string, { id: string; file: LiveFile | null }>(),
  next: null as Promise<Snapshot> | null,
  last: null as { key: string; snapshot: Snapshot } | null,
}));

export function parseLive(path: string, text: string): LiveFile {
  const parsed = parseFile(path, text);
  return { ...parsed, path, entries: identify(path, parsed.entries) };
}

function parseWorking(
  memory: Memory,
  { path, id, mode, fault }: MemoryFile,
  { converts }: GitRequirements,
): LiveFile | null {
  const { parsed } = stateOf(memory);
  if (fault || mode === MODE.link || !isMarkdown(path)) return null;
  if (parsed.get(path)?.id === id) return parsed.get(path)!.file;
  const content = readWorking(memory.folder, path);
  const file = content && parseLive(path, content.bytes.toString());
  // What was written since the scan must not be remembered as the content that the scan saw.
  parsed.set(path, { id: file && converts ? id : memory.objects.idOf(content?.bytes ?? Buffer.alloc(0)), file });
  return file;
}

/** A screen asks several things at once. Those who ask before the disk is looked at can share one look. */
export function scanMemory(memory: Memory): Promise<Snapshot> {
  const state = stateOf(memory);
  return (state.next ??= setImmediate().then(() => {
    state.next = null;
    return takeSnapshot(memory);
  }));
}

/** Where Coppice's own folder is encrypted and locked, the one file in it that is always there tells so. */
const ledgerFault = (files: Snapshot['files']) => files.get(IGNORE_FILE)?.fault;

function readConfig({ folder }: Memory): ReadConfig {
  try {
    return parseConfig(readWorking(folder, CONFIG_FILE, MAX_TEXT_BYTES)?.bytes.toString() ?? null);
  } catch (error) {
    if (!hasCode(error, 'too-large')) throw error;
    return { ...parseConfig(null), fault: 'It is larger than 5 MB.' };
  }
}

async function takeSnapshot(memory: Memory): Promise<Snapshot> {
  const state = stateOf(memory);
  const head = memory.head().commit;
  // Git is asked for its settings while the commit is read.
  const [, inCommit] = await Promise.all([memory.config(), committedAt(memory, head)]);
  const { files, problems, requirements, absent } = await scanFiles(memory, inCommit);
  const committed = absent.size > 0 ? new Map([...inCommit].filter(([file]) => !absent.has(file))) : inCommit;
  const { ledger, key: ledgerKey, problems: damaged } = readLedger(memory);
  // A commit that landed during the scan would make its files look like uncommitted edits.
  if (memory.head().commit !== head) return scanMemory(memory);
  const filesKey = createHash('sha1')
    .update([...files.values()].map(({ path, id, mode }) => `${path}\0${id}${mode}`).join())
    .digest('hex');
  const key = JSON.stringify([head, filesKey, problems, requirements, [...requirements.config], [...absent]]);
  if (state.last?.key === key && state.last.snapshot.ledger === ledger) return state.last.snapshot;

  const { config, fault } = readConfig(memory);
  if (fault)
    problems.push({ file: CONFIG_FILE, message: `${CONFIG_FILE} cannot be read, so the defaults are used. ${fault}` });
  const parse = (path: string) => (files.has(path) ? parseWorking(memory, files.get(path)!, requirements) : null);
  const gardenPaths = [...files.values()]
    .filter(({ path, mode }) => isMarkdown(path) && isGuarded(path) && mode !== MODE.link)
    .map(({ path }) => path);
  let entries: readonly LiveEntry[] | undefined;
  const snapshot: Snapshot = {
    memory,
    head,
    requirements,
    files,
    committed,
    absent,
    filesKey,
    config,
    ledger,
    ledgerKey,
    key: digest(JSON.stringify([head, filesKey, ledgerKey, config])),
    parse,
    gardenPaths,
    entries: () => (entries ??= gardenPaths.flatMap((path) => parse(path)?.entries ?? [])),
    problems: () => [...problems, ...(ledgerFault(files) ? [] : damaged)],
  };
  state.last = { key, snapshot };
  return snapshot;
}

export async function readSnapshot(context: Pick<Context, 'environment' | 'folder' | 'onlyReads'>): Promise<Snapshot> {
  const memory = await openMemory(context);
  return untilChanged(context, `snapshot ${memory.head().commit}`, () => scanMemory(memory));
}

/** Why nothing may be written to the memory now, if that is so. */
export function readOnlyReason({ memory, requirements, config, absent, files }: Snapshot): CoppiceError | null {
  const fault = ledgerFault(files);
  if (fault) return new CoppiceError('unsupported-repository', `The ledger ${fault}, so this memory is read-only.`);
  if ([...absent].some((file) => isUnder(file, OWN_FOLDER)))
    return new CoppiceError(
      'unsupported-repository',
      'The folder .coppice, which holds the settings and the ledger, is not checked out, so this memory is read-only.',
      `Run "git sparse-checkout add ${memory.prefix}.coppice".`,
    );
  if (config.version <= FORMAT_VERSION) return writeRefusal(memory, requirements);
  return new CoppiceError(
    'newer-format',
    `This memory is in format ${config.version}, and this Coppice knows format ${FORMAT_VERSION}, so it is read-only.`,
    'Update Coppice.',
  );
}

export function requireWritable(snapshot: Snapshot): void {
  const reason = readOnlyReason(snapshot);
  if (reason) throw reason;
}

export function requireContent({ memory, head, files, committed }: Snapshot): void {
  // Such as a folder that a repository of the whole home ignores. Commits there would surprise its owner.
  if (memory.prefix && !committed.size && !files.size)
    throw new CoppiceError(
      'not-a-repository',
      `This folder lies in the repository at ${memory.root}, which holds none of its files: it is empty, or git ignores it.`,
      'Commit a file of it there, or run "git init" in it to give it a repository of its own.',
    );
  if (!head && !files.size)
    throw new CoppiceError(
      'empty-repository',
      'This repository is empty: it has no commits and no files.',
      'Start a memory in it with "coppice setup".',
    );
}
