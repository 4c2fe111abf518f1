import { groupBy, unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { applyAll, applyChanges, applySafely } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { reopening } from '#shared/diff/place';
import { type Config, parseConfig } from '#shared/format/config';
import type { LedgerEvent } from '#shared/format/event';
import { CONFIG_FILE } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { saveBackup } from '#core/storage/git/backups';
import { checkOut, storeContent } from '#core/storage/git/conversion';
import { MODE } from '#core/storage/git/trees';
import { type Content, locateFile, readWorking } from '#core/storage/git/working-files';
import { eventPath, type NewEvent, serialise, stampEvent } from '#core/storage/ledger/append';
import { loadMachine } from '#core/base/machine';
import { decodeText, MAX_FILE_BYTES, textFault } from '#core/base/decode';
import { LocalFiles } from './local-files';
import { sharedForm } from './shared-event';
import type { Snapshot } from './snapshot';
import { blockSteps, entrySteps } from './steps';

/** A file in the last commit and on disk. They differ while an edit waits for review. */
export interface Versions<Value> {
  readonly committed: Value | null;
  readonly working: Value | null;
}

export function isSameContent(left: Content | null, right: Content | null): boolean {
  return (
    left === right || (left !== null && right !== null && left.mode === right.mode && left.bytes.equals(right.bytes))
  );
}

export const textIn = (content: Content | null) =>
  content && content.mode !== MODE.link && !textFault(content.bytes) ? content.bytes.toString() : null;

/** A write that is being put together. Nothing reaches the memory until the plan that fills it has returned. */
export class Draft {
  /** Each file as it was first read, and as it is to be. */
  readonly files = new Map<
    string,
    { readonly first: Versions<Content>; recorded: Versions<Content>; now: Versions<Content> }
  >();
  /** Write-once files to commit: new ones with their text, and with null those that are on disk already. */
  readonly records = new Map<string, string | null>();
  readonly events: LedgerEvent[] = [];
  readonly local: LocalFiles;
  /** Set where the plan's own summary might quote a file that is behind a filter. */
  sharedSummary: string | undefined;

  constructor(
    readonly context: Context,
    readonly snapshot: Snapshot,
  ) {
    this.local = new LocalFiles(snapshot.memory);
  }

  private async load(file: string) {
    const { memory, requirements, committed, files, absent } = this.snapshot;
    if (absent.has(file))
      throw new CoppiceError(
        'bad-path',
        `${file} is in the memory, but is not checked out on this machine.`,
        'Nothing was changed. Add it with "git sparse-checkout add", or choose another file.',
      );
    if (!this.files.has(file)) {
      locateFile(memory.folder, file);
      const [item, seen, found] = [
        committed.get(file),
        files.get(file),
        readWorking(memory.folder, file, MAX_FILE_BYTES),
      ];
      const working = found && { ...found, mode: seen?.mode ?? found.mode };
      const stored = item && (await checkOut(this.snapshot, file, item));
      // With a git filter, checking a file out can give other bytes than were committed. So a working file that git
      // finds unchanged is used as the committed version.
      const isClean =
        requirements.converts &&
        working &&
        item?.mode === working.mode &&
        (await storeContent(this.snapshot, file, working)).id === item.id;
      const first = { committed: isClean ? working : (stored ?? null), working };
      this.files.set(file, { first, recorded: first, now: first });
    }
    return this.files.get(file)!;
  }

  async contents(file: string): Promise<Versions<Content>> {
    return (await this.load(file)).now;
  }

  /** Fails for a file that is not text. */
  async read(file: string): Promise<Versions<string>> {
    const { committed, working } = await this.contents(file);
    return {
      committed: committed && decodeText(file, committed.bytes),
      working: working && decodeText(file, working.bytes),
    };
  }

  /** Sets either version, or both. Null removes the file, and a string keeps its mode. */
  async set(file: string, versions: Partial<Versions<Content | string>>): Promise<void> {
    const state = await this.load(file);
    if (Object.values(versions).some((given) => typeof given === 'string' && given.includes('\0')))
      throw new CoppiceError('usage', `A NUL character would make ${file} a binary file, so nothing was done.`);
    const next = (given: Content | string | null | undefined, present: Content | null) =>
      given === undefined
        ? present
        : typeof given === 'string'
          ? { bytes: Buffer.from(given), mode: present?.mode === MODE.executable ? present.mode : MODE.file }
          : given;
    state.now = {
      committed: next(versions.committed, state.now.committed),
      working: next(versions.working, state.now.working),
    };
  }

  /** Gives the commit and the working file this text, whatever they held. Uncommitted bytes are backed up. */
  write(file: string, text: string | null): Promise<void> {
    return this.set(file, { committed: text, working: text });
  }

  /** Makes the changes in both versions, so that an edit that waits in the same file stays uncommitted. */
  async apply(changes: readonly Change[]): Promise<void> {
    for (const [file, own] of groupBy(changes, (change) => change.file)) {
      const { committed, working } = await this.read(file);
      const live = applyAll(file, working, own);
      if (committed === working) {
        await this.write(file, live);
        continue;
      }
      const { outcomes } = applyChanges(file, committed, own);
      // Where the old text or its heading was never committed, the commit simply gains the new one.
      const forCommit = own.map((change, index): Change => {
        if (outcomes[index]!.state !== 'outdated') return change;
        return change.kind === 'file' ? { ...change, before: committed } : reopening({ ...change, before: null });
      });
      await this.set(file, { committed: applySafely(file, committed, forCommit).text, working: live });
    }
  }

  async rename(from: string, to: string): Promise<void> {
    const taken = await this.contents(to);
    if (taken.working || taken.committed)
      throw new CoppiceError('already-exists', `There is already a file called ${to}.`);
    await this.set(to, await this.contents(from));
    await this.write(from, null);
  }

  /** Changes `config.json`, keeping the keys that this release does not know. */
  async configure(change: (config: Config) => Config): Promise<void> {
    const { committed, working } = await this.read(CONFIG_FILE);
    const changed = (text: string | null) => {
      const { config, fault } = parseConfig(text);
      if (fault)
        throw new CoppiceError(
          'bad-config',
          `${CONFIG_FILE} cannot be read. ${fault}`,
          'Mend it, or reject the change that broke it.',
        );
      return `${JSON.stringify(change(config), null, 2)}\n`;
    };
    await this.set(CONFIG_FILE, { committed: changed(committed), working: changed(working) });
  }

  /** Adds a ledger event that lists all that was changed since the previous one, which makes it reviewed and undoable. */
  async record(fields: NewEvent & { readonly summary: string }): Promise<LedgerEvent> {
    const { memory, ledger } = this.snapshot;
    const touched = [...this.files].map(([file, { recorded, now }]) => ({ file, recorded, now }));
    const changedIn = (version: keyof Versions<Content>) =>
      touched
        .filter(({ recorded, now }) => !isSameContent(recorded[version], now[version]))
        .map(({ file, recorded, now }) => ({ file, before: recorded[version], after: now[version] }));
    const texts = (version: keyof Versions<Content>) =>
      changedIn(version).map(({ file, before, after }) => ({ file, before: textIn(before), after: textIn(after) }));
    const store = async (file: string, content: Content | null) =>
      content && (await storeContent(this.snapshot, file, content)).id;
    const backUp = (content: Content | null) => content && saveBackup(memory, content.bytes);
    const isClean = ({ committed, working }: Versions<Content>) => isSameContent(committed, working);
    const modes = (before: Content | null, after: Content | null) =>
      [before, after].some((content) => content && content.mode !== MODE.file)
        ? { modes: [before?.mode ?? null, after?.mode ?? null] }
        : {};

    const working = touched
      .filter(({ recorded, now }) => recorded !== now && !(isClean(recorded) && isClean(now)))
      .map(({ file, recorded, now }) => ({
        file,
        before: backUp(recorded.working),
        after: backUp(now.working),
        ...modes(recorded.working, now.working),
      }));
    const lists = {
      follows: unique([...(fields.follows ?? []), ...ledger.latestOn(fields.subjects ?? [])]),
      files: await Promise.all(
        changedIn('committed').map(async ({ file, before, after }) => ({
          file,
          before: await store(file, before),
          after: await store(file, after),
          ...modes(before, after),
        })),
      ),
      changes: texts('committed').flatMap(blockSteps),
      working,
      entries: [
        ...(fields.entries ?? []),
        ...entrySteps(texts('committed')),
        ...entrySteps(texts('working').filter(({ file }) => working.some((step) => step.file === file))),
      ],
    };
    const filled = Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length));
    const local = this.local.record();
    const event = stampEvent(
      this.context.environment,
      { via: this.context.via, ...fields, ...filled, ...(local && { local }) },
      this.nextTime(),
    );
    for (const state of this.files.values()) state.recorded = state.now;
    this.events.push(event);
    const shared = await sharedForm(this.snapshot, event);
    if (shared !== event) this.sharedSummary = shared.summary;
    this.records.set(eventPath(event), serialise(shared));
    return event;
  }

  /** Later than this machine's last event even if its clock went back, since undo goes by that order. */
  private nextTime(): Date {
    const { environment } = this.context;
    const own = loadMachine(environment).id;
    const last = this.events.at(-1)?.at ?? this.snapshot.ledger.lastTimeOf(own);
    return new Date(Math.max(environment.now().getTime(), last ? Date.parse(last) + 1 : 0));
  }
}
