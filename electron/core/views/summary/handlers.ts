import { groupBy, unique } from '#shared/collections';
import type { Summary, summaryMethods } from '#shared/contract/summary';
import type { Context, Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { hasAgents, readSetup } from '#core/actions/agents/setup-record';
import { loadSuspects } from '#core/views/garden/suspects';

interface Sized {
  readonly tokens: number;
}

const sumTokens = (things: readonly Sized[]) => things.reduce((sum, { tokens }) => sum + tokens, 0);
const largestFirst = (one: Sized, other: Sized) => other.tokens - one.tokens;

async function readLoaded({ environment, folder, call }: Context): Promise<Summary['loaded']> {
  const installations = hasAgents(environment, folder()) ? readSetup(environment)!.installations : [];
  const agents = unique(installations.map(({ agent }) => agent));
  const preview = await call('agents.previewBrief', { folder: folder(), agents });
  const files = preview.files.flatMap(({ file, tokens, agents }) => (agents.length > 0 ? { file, tokens } : []));
  return { agents, tokens: sumTokens(files), files: files.sort(largestFirst) };
}

async function readStale(context: Context, { files }: Summary['loaded']): Promise<Summary['stale']> {
  const loaded = new Set(files.map(({ file }) => file));
  const suspects = await loadSuspects(context, await readSnapshot(context));
  // Age alone is no fault, and a rule that agents ignore needs mending, not clearing.
  const all = suspects.filter(({ flag }) => flag.kind !== 'unconfirmed' && flag.kind !== 'ignored');
  const own = all.filter(({ entry }) => loaded.has(entry.file));
  const kinds = Array.from(
    groupBy(own, ({ flag }) => flag.kind),
    ([kind, group]) => ({ kind, entries: group.length, tokens: sumTokens(group) }),
  );
  return {
    entries: own.length,
    tokens: sumTokens(own),
    kinds: kinds.sort(largestFirst),
    elsewhere: all.length - own.length,
  };
}

async function readRepeated({ call }: Context): Promise<Summary['repeated']> {
  const { on, sources } = await call('sessions.state', {});
  const lessons = on ? await call('lessons.list', {}) : [];
  return {
    sessionsOn: on,
    transcripts: sources.reduce((sum, { files }) => sum + files, 0),
    lessons: lessons.flatMap(({ id, text, sessions, entry, proposal }) =>
      entry || proposal ? [] : { id, text, sessions },
    ),
  };
}

export const handlers: Handlers<typeof summaryMethods> = {
  async 'summary.read'(context) {
    const loaded = await readLoaded(context);
    // New sessions are read first, since they may show that a rule is ignored.
    const repeated = await readRepeated(context);
    return { loaded, stale: await readStale(context, loaded), repeated };
  },
};
