import fs from 'node:fs';
import { groupBy } from '#shared/collections';
import { digest } from '#core/base/digest';
import { errorCode } from '#core/base/disk';
import type { Context } from '#core/base/context';
import type { Owners } from './owners';
import { derivedFolder, sessionsFolder, type Where, wordedFolder } from './places';
import { readers } from './readers/index';
import type { Reading } from './readers/reader';
import { Shelf } from './shelf';
import { type Catalogue, openStore, type Source, type Unreadable } from './store';
import type { Transcript } from './transcripts';

export type Caller = Where & Pick<Context, 'signal' | 'progress'>;

const PROGRESS_MS = 100;

async function readSource(shelf: Shelf, { agent, file, stamp }: Transcript, earlier?: Source): Promise<Source> {
  let reading: Reading;
  try {
    // What was left out has to be read from its start, should its project no longer be ignored.
    reading = await readers[agent].read(file, earlier?.ignored ? undefined : earlier?.bookmark);
  } catch (error) {
    // A parser's own message may quote the text.
    const code = errorCode(error);
    return {
      ...earlier,
      stamp,
      passedOver: 0,
      fault: typeof code === 'string' && /^E[A-Z]+$/.test(code) ? `it cannot be opened (${code})` : 'it is damaged',
    };
  }
  const { passages, bookmark, passedOver, isForeign } = reading;
  const ignored: (readonly string[])[] = [];
  for (const passage of passages) if (!(await shelf.keep(agent, passage))) ignored.push(passage.folders);
  return {
    stamp,
    passedOver,
    ...(ignored.length > 0 ? { ignored } : { bookmark }),
    ...(isForeign && { fault: 'its format is not one that this Coppice knows' }),
  };
}

function listUnreadable(transcripts: readonly Transcript[], sources: Record<string, Source>): Unreadable[] {
  const faulty = transcripts.flatMap(({ agent, file }) => {
    const fault = sources[digest(file)]?.fault;
    return fault ? { agent, file, fault } : [];
  });
  return Array.from(groupBy(faulty, ({ agent }) => agent).values(), (own) => ({ ...own.at(-1)!, count: own.length }));
}

/**
 * Brings the store up to date with the projects, and with the transcripts where those are given. What was read before
 * a failure or a cancellation is kept. The caller holds the lock.
 */
export async function runPass(
  context: Caller,
  owners: Owners,
  found: { readonly transcripts: readonly Transcript[]; readonly stamp: string } | null,
): Promise<Catalogue> {
  const store = openStore(sessionsFolder(context));
  const [before, progress] = [store.readCatalogue(), store.readProgress()];
  const shelf = new Shelf(store, owners, before.sessions, progress);
  shelf.followProjects();
  if (shelf.hasDropped)
    for (const made of [derivedFolder(context), wordedFolder(context)])
      fs.rmSync(made, { recursive: true, force: true });
  // After a deletion all is looked at again, so that the project's sessions come back if it stops being ignored.
  const known = shelf.hasDropped ? {} : progress.sources;
  // Oldest first, so that a session is met before its forks.
  const transcripts = [...(found?.transcripts ?? [])].sort((a, b) => a.changedMs - b.changedMs);
  const sources: Record<string, Source> = found ? {} : known;
  const due = transcripts.filter(({ file, stamp }) => {
    const source = known[digest(file)];
    if (source) sources[digest(file)] = source;
    return source?.stamp !== stamp || source.ignored?.some((folders) => shelf.mayRead(folders));
  });

  let catalogue: Catalogue;
  let stamp = '';
  try {
    let toldAt = performance.now();
    for (const [done, transcript] of due.entries()) {
      context.signal.throwIfAborted();
      if (performance.now() - toldAt > PROGRESS_MS) {
        context.progress({ label: 'Reading sessions', done, total: due.length });
        toldAt = performance.now();
      }
      const key = digest(transcript.file);
      sources[key] = await readSource(shelf, transcript, sources[key]);
    }
    stamp = found?.stamp ?? '';
  } finally {
    catalogue = {
      stamps: { transcripts: stamp, projects: owners.stamp },
      sessions: shelf.list(),
      passedOver: Object.values(sources).reduce((sum, { passedOver }) => sum + passedOver, 0),
      unreadable: listUnreadable(transcripts, sources),
    };
    store.save(catalogue, { sources, ...shelf.describeProgress() });
  }
  return catalogue;
}
