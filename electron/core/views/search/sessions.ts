import type { Hit } from '#shared/contract/search';
import type { Session } from '#shared/sessions/session';
import { keepingLast } from '#shared/remembering';
import { storedRows } from '#core/base/cache';
import type { Context } from '#core/base/context';
import { loadOwners } from '#core/model/sessions/owners';
import { derivedFolder } from '#core/model/sessions/places';
import { readNewSessions, sessionReader } from '#core/model/sessions/sessions';
import type { KeptSession } from '#core/model/sessions/store';
import { untilChanged } from '#core/storage/memory/read-cache';
import { Corpus, pack, type Section } from './corpus';
import { markMatches } from './marks';

/** The turns of one side of a session. */
interface Side extends Section {
  readonly session: KeptSession;
  readonly kind: (typeof SIDES)[number]['kind'];
}

const SIDES = [
  { kind: 'person', weight: 1 },
  { kind: 'agent', weight: 0.5 },
] as const;
const QUOTE_LENGTH = 400;

const turnsOf = ({ steps }: Session, side: Side['kind']) => steps.filter(({ kind }) => kind === side);
const lastCorpus = keepingLast<Corpus<Side>>();

/** An agent is given only what was said in the project that it works in. */
function visibleTo(context: Context): (session: KeptSession) => boolean {
  if (context.host !== 'mcp') return () => true;
  const owners = loadOwners(context);
  const here = owners.find(context.environment.cwd);
  return (session) => owners.isSameProject(here, session);
}

async function loadCorpus(context: Context): Promise<Corpus<Side> | null> {
  const { environment } = context;
  const { sessions, stamps } = await readNewSessions(context);
  if (sessions.length === 0) return null;
  const cache = derivedFolder(context);
  return lastCorpus(environment, [cache, stamps.projects, stamps.transcripts, sessions.length], () => {
    const [read, isVisible] = [sessionReader(context), visibleTo(context)];
    const packSides = (session: Session) => SIDES.map(({ kind }) => pack(turnsOf(session, kind)));
    const rows = storedRows(
      { environment, folders: { cache } },
      'search',
      sessions,
      ({ id, revision }) => `${id} ${revision}`,
      (session) => packSides(read(session)),
    );
    const sides = [...rows]
      .filter(([session]) => isVisible(session))
      .flatMap(([session, packed]) => SIDES.map((side, index) => ({ ...side, session, packed: packed[index]! })));
    return new Corpus(sides);
  });
}

/**
 * The best turn of each session that matches, best first. Talk is searched apart from the memory, since there is so
 * much more of it that it would crowd the memory out.
 */
export async function findSessions(context: Context, words: string, limit: number): Promise<Hit[]> {
  const corpus = await untilChanged(context, 'talk', () => loadCorpus(context));
  if (!corpus) return [];
  const { items, spellings } = corpus.search(words, () => true);
  const best = new Map<string, (typeof items)[number]>();
  for (const item of items) if (!best.has(item.section.session.id)) best.set(item.section.session.id, item);
  const read = sessionReader(context);
  return [...best.values()].slice(0, limit).flatMap(({ section, index }): Hit[] => {
    const session = read(section.session);
    const turn = turnsOf(session, section.kind)[index];
    if (!turn) return [];
    const { id, title, project } = session;
    const around = () => markMatches(turn.text, spellings, QUOTE_LENGTH).map((run) => run.text);
    return [
      {
        kind: 'session',
        id,
        file: id,
        line: session.steps.indexOf(turn) + 1,
        text: turn.text.length <= QUOTE_LENGTH ? turn.text : around().join(''),
        title,
        status: section.kind === 'person' ? 'prompt' : 'reply',
        project,
        at: turn.at,
        heading: [],
        excerpt: markMatches(turn.text, spellings),
      },
    ];
  });
}

/** Sessions come after the memory's own hits, and get a third of the places if they need them. */
export function withSessions(hits: readonly Hit[], sessions: readonly Hit[], limit: number): Hit[] {
  return [...hits.slice(0, limit - Math.min(sessions.length, Math.floor(limit / 3))), ...sessions].slice(0, limit);
}
