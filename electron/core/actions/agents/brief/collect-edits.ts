import { agentTitles } from '#shared/contract/agent-names';
import { diffText } from '#shared/diff/diff';
import type { Environment } from '#core/base/environment';
import { leadsInto } from '#core/base/paths';
import { hasDirectLink } from '../wanted-files';
import { readClientText } from '../imports/client-text';
import { keepEarlier } from '../imports/earlier';
import { keepPassages, keysIn } from '../imports/passages';
import { addUnderHeadings } from '../imports/under-headings';
import { backUp } from '../install/backups';
import { agentData, briefFile } from '#core/base/agent-folders';
import { offer } from '../offer';
import type { AgentsState } from '../state';
import type { Installation } from '../setup-record';
import { instructionFile } from '../site';
import { EARLIER, OPENING } from './compose';
import { findMainFile } from './roots';
import { type Brief, linesOf } from '#core/model/roles/flatten';
import { isTextHandled, replacedFile, markTextHandled, storedBriefs } from './store';
import { traceEdit } from './trace-edit';

/** The brief that a text is an edit of. None if it is a text of its own. */
function baseOf(environment: Environment, id: string, text: string): Brief | undefined {
  const lines = new Set(linesOf(text).filter(Boolean));
  const [nearest] = storedBriefs(environment, id)
    .generations.map((brief) => {
      const own = new Set(linesOf(brief.text).filter(Boolean));
      const shared = [...own].filter((line) => lines.has(line)).length;
      return {
        brief,
        distance: own.size + lines.size - 2 * shared,
        hasLabel: Object.keys(brief.sources).some((file) => lines.has(`[${file}]`)),
      };
    })
    .sort((a, b) => a.distance - b.distance);
  return nearest && (nearest.hasLabel || lines.has(OPENING.trim())) ? nearest.brief : undefined;
}

const asLines = (text: string | undefined) =>
  text === undefined
    ? null
    : linesOf(text)
        .map((line) => `${line}\n`)
        .join('');

async function collect(state: AgentsState, installation: Installation, file: string): Promise<void> {
  const { environment } = state.context;
  const { id, agent } = installation;
  const text = readClientText(file);
  if (text === null || isTextHandled(environment, id, text)) return;
  backUp(environment, id, file, text);
  const base = baseOf(environment, id, text);
  if (base) {
    const main = await findMainFile(state, agent);
    const edited = traceEdit(base, text, main);
    const changes = [...edited]
      .filter(([source]) => source !== EARLIER)
      .flatMap(([source, next]) => diffText(source, asLines(base.sources[source]), next))
      .filter(({ kind }) => kind !== 'layout');
    // What was written among the earlier instructions is no earlier instruction, and waits like any other edit.
    const earlier = new Set(keysIn(base.sources[EARLIER] ?? ''));
    const added = keepPassages(edited.get(EARLIER) ?? '', (key) => !earlier.has(key));
    if (added) changes.push(...addUnderHeadings(state, [main], added));
    const title = `${agentTitles[agent]} edited its instructions`;
    await offer(state, {
      changes,
      agent,
      title,
      source: 'brief',
      why: `The instruction file of ${agentTitles[agent]} was edited. The edit is put here against the files that it was made from.`,
    });
  } else await keepEarlier(state, installation, file, text);
  markTextHandled(environment, id, text);
}

/** Turns whatever was written to a brief, through its link or in place of it, into proposals. */
export async function collectEdits(state: AgentsState, installation: Installation): Promise<void> {
  const { environment } = state.context;
  const own = instructionFile(environment, installation);
  const files = [replacedFile(environment, installation.id), briefFile(environment, installation.id)];
  // An edit through a direct link is an edit of the memory, which the queue sees by itself.
  const isDirect = hasDirectLink(environment, state.setup.memory, installation);
  if (own && !isDirect && !leadsInto(own, agentData(environment, 'briefs'))) files.push(own);
  for (const file of files) await collect(state, installation, file);
}
