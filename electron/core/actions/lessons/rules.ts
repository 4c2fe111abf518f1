import { type Echoes, echoesIn, type Rule, ruleOf } from '#shared/lessons/rules';
import { baseName } from '#shared/markdown/file-kinds';
import { keepingLast } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { readByFile } from '#core/storage/memory/by-file';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { comparableIn } from '#core/model/compare/checks';
import { paced } from '#core/model/compare/pace';
import { readRoles } from '#core/model/roles/read-roles';
import type { Talk } from './talk';

/** An entry of which sessions may show something. */
export interface Heard extends Echoes {
  readonly entry: LiveEntry;
  readonly rule: Rule;
}

const isSkillFile = (file: string) => baseName(file).toLowerCase() === 'skill.md';

/** A skill's opening says what it is for. Its steps hold only while it runs, and so are no standing rules. */
function entriesIn(snapshot: Snapshot, file: string): readonly LiveEntry[] {
  const entries = comparableIn(snapshot.parse(file));
  return isSkillFile(file) ? entries.slice(0, 1) : entries;
}

const lastHeard = keepingLast<Promise<Heard[]>>();

/** The entries that the person has also said, or that a tool call could break. Those that are loaded come first. */
export async function loadHeard(context: Context, snapshot: Snapshot, talk: Talk): Promise<Heard[]> {
  if (talk.sessions.size === 0) return [];
  const roles = await readRoles(context, snapshot);
  return lastHeard(talk, [snapshot.filesKey, roles], async () => {
    const withRole = (role: string) => snapshot.gardenPaths.filter((file) => roles.of(file).role === role);
    const paths = [...withRole('loaded'), ...withRole('notes'), ...withRole('skill').filter(isSkillFile)];
    const echoesOf = echoesIn(talk.topics);
    const pause = paced(context, 'Comparing entries with sessions', paths.length * 10);
    const heard: Heard[] = [];
    let done = 0;
    const read = (file: string) => entriesIn(snapshot, file).map(({ text }) => ruleOf(text));
    for (const [file, rules] of readByFile(snapshot, 'rules', paths, read)) {
      for (const [position, rule] of rules.entries()) {
        const echoes = echoesOf(rule);
        if (echoes.remarks.length + echoes.topics.length + rule.bans.length > 0)
          heard.push({ ...echoes, rule, entry: entriesIn(snapshot, file)[position]! });
      }
      await pause((done += 10));
    }
    return heard;
  });
}
