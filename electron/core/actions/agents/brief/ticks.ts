import { unique } from '#shared/collections';
import type { BriefTicks } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { Config } from '#shared/format/config';
import { agentNames } from '#shared/contract/agent-names';
import { briefFiles } from '#shared/roles/brief-files';
import { briefPatterns, type Grounds } from '#shared/roles/loading';
import { matcherOf, matching, patternFor } from '#shared/roles/patterns';
import type { Context } from '#core/base/context';
import { writeConfig } from '#core/storage/memory/write';
import { setupOrDefault } from '../setup-record';
import { readAgentsState } from '../state';
import { readStateGrounds } from './roots';

/** The settings under which the ticked files are in the briefs and the unticked ones are not, with the fewest patterns. */
export function withTicks(grounds: Grounds, paths: readonly string[], ticks: BriefTicks): Config {
  const { config } = grounds;
  const settingsOf = (patterns: object) => ({ ...config, brief: { ...(config.brief as object), ...patterns } });
  const [ticked, unticked] = [true, false].map((wanted) =>
    Object.keys(ticks).filter((file) => ticks[file] === wanted),
  ) as [string[], string[]];
  const before = briefPatterns(config);
  const include = before.include.filter((pattern) => !unticked.some((file) => patternFor(file) === pattern));
  // A pattern that leaves out a ticked file gives way to the other files that it names.
  const exclude = before.exclude.flatMap((pattern) =>
    ticked.some(matcherOf(pattern))
      ? matching(paths, [pattern])
          .filter((file) => !ticked.includes(file))
          .map(patternFor)
      : pattern,
  );
  const rootsOf = briefFiles({ ...grounds, config: settingsOf({ include, exclude }) }, paths);
  const loaded = new Set(agentNames.flatMap(rootsOf));
  return settingsOf({
    include: unique([...include, ...ticked.filter((file) => !loaded.has(file)).map(patternFor)]),
    exclude: unique([...exclude, ...unticked.filter((file) => loaded.has(file)).map(patternFor)]),
  });
}

/** Stores the ticks in the memory's settings. Gives null if they are as they were. */
export async function chooseBrief(context: Context, ticks: BriefTicks): Promise<Done | null> {
  const state = await readAgentsState(context, {
    ...setupOrDefault(context.environment, ''),
    memory: context.folder(),
  });
  const { paths } = state.live;
  const missing = Object.keys(ticks).find((file) => !paths.some(matcherOf(patternFor(file))));
  if (missing !== undefined)
    throw new CoppiceError('not-found', `The memory’s last commit has no Markdown file called ${missing}.`);
  const grounds = await readStateGrounds(state);
  const patternsIn = (config: Config) => JSON.stringify(briefPatterns(config));
  if (patternsIn(withTicks(grounds, paths, ticks)) === patternsIn(grounds.config)) return null;
  const change = (config: Config) => withTicks({ ...grounds, config }, paths, ticks);
  return writeConfig(context, 'Choose the files of the brief', change);
}
