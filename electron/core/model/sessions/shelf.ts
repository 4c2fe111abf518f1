import { compareText, unique } from '#shared/collections';
import { ASSISTANT_FOLDER_PREFIX, type SessionAgent } from '#shared/sessions/session';
import { maskExchanges } from './mask';
import { describeExchanges, isPrompted, mergeExchanges } from './merge';
import type { Owners } from './owners';
import type { Passage } from './readers/reader';
import type { Conversation, KeptSession, Progress, Store } from './store';

const isAssistantRun = (folder: string) =>
  folder.split(/[\\/]/).some((name) => name.startsWith(ASSISTANT_FOLDER_PREFIX));

/** The kept sessions while a pass changes them. */
export class Shelf {
  private readonly sessions = new Map<string, KeptSession>();
  private readonly marks = new Map<string, readonly string[]>();
  /** The session that each mark and each of the clients' ids belongs to. */
  private readonly holders = new Map<string, string>();
  private readonly dropped: Map<string, string | null>;
  /** Whether a session has been deleted. */
  hasDropped = false;

  constructor(
    private readonly store: Store,
    private readonly owners: Owners,
    listed: readonly KeptSession[],
    { marks, dropped }: Progress,
  ) {
    this.dropped = new Map(Object.entries(dropped));
    for (const session of listed) if (marks[session.id]) this.note(session, marks[session.id]!);
    for (const conversation of store.readOthers([...this.sessions.keys()])) this.noteWhole(conversation);
  }

  private note(session: KeptSession, marks: readonly string[]): void {
    this.sessions.set(session.id, session);
    this.marks.set(session.id, marks);
    for (const key of [...session.ids, ...marks]) this.holders.set(key, session.id);
  }

  private noteWhole({ session, exchanges }: Conversation): void {
    this.note(
      session,
      exchanges.map(({ mark }) => mark),
    );
  }

  private drop({ id, folder, project }: KeptSession): void {
    this.dropped.set(folder, project);
    this.store.remove(id);
    this.sessions.delete(id);
    this.marks.delete(id);
    this.hasDropped = true;
  }

  /** Deletes the sessions of ignored projects, and files the others under their projects as those are now. */
  followProjects(): void {
    for (const session of this.sessions.values()) {
      if (this.owners.mayKeep(session))
        this.sessions.set(session.id, { ...session, ...this.owners.findAgain(session) });
      else this.drop(session);
    }
  }

  mayRead(folders: readonly string[]): boolean {
    const wasDropped = (folder: string) => this.dropped.has(folder) && this.owners.isIgnored(this.dropped.get(folder)!);
    return !folders.some(wasDropped) && this.owners.mayRead(folders);
  }

  /** Adds to the session that a passage continues or copies, or starts one. False if it is in an ignored project. */
  async keep(agent: SessionAgent, { id: ownId, origin, folders, exchanges: fresh }: Passage): Promise<boolean> {
    if (fresh.length === 0 || folders.length === 0 || isAssistantRun(folders[0]!)) return true;
    const earlier = [ownId, origin ?? ownId, ...fresh.map(({ mark }) => mark)]
      .map((key) => this.sessions.get(this.holders.get(key) ?? ''))
      .find(Boolean);
    if (!this.mayRead(folders.filter((folder) => !earlier?.folders.includes(folder)))) return false;
    const exchanges = mergeExchanges(
      (earlier && this.store.read(earlier.id)?.exchanges) ?? [],
      await maskExchanges(fresh),
    );
    const session: KeptSession = {
      ...(earlier ?? { id: ownId, agent, folder: folders[0]!, ...this.owners.find(folders[0]!) }),
      ...describeExchanges(exchanges),
      folders: unique([...(earlier?.folders ?? []), ...folders]),
      ids: unique([...(earlier?.ids ?? []), ownId]),
    };
    // The use of a skill counts even where the person typed nothing else.
    if (!exchanges.some((exchange) => isPrompted(exchange) || exchange.steps[0]!.kind === 'skill')) return true;
    this.store.write({ session, exchanges });
    this.noteWhole({ session, exchanges });
    return true;
  }

  /** Newest first. */
  list(): KeptSession[] {
    return [...this.sessions.values()].sort((a, b) => compareText(b.startedAt, a.startedAt) || compareText(a.id, b.id));
  }

  describeProgress(): Omit<Progress, 'sources'> {
    return { marks: Object.fromEntries(this.marks), dropped: Object.fromEntries(this.dropped) };
  }
}
