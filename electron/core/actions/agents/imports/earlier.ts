import fs from 'node:fs';
import path from 'node:path';
import { agentTitles } from '#shared/contract/agent-names';
import { readText, writeAtomically } from '#core/base/disk';
import { type Environment, labelFolder, resolveFolder } from '#core/base/environment';
import { leadsInto, realPath } from '#core/base/paths';
import { pendingProposals } from '#core/model/pending/proposals';
import { composeBrief, EARLIER, OPENING } from '../brief/compose';
import { findMainFile } from '../brief/roots';
import { flatten } from '#core/model/roles/flatten';
import { agentData } from '#core/base/agent-folders';
import { clients } from '../clients/index';
import { offer } from '../offer';
import type { AgentsState } from '../state';
import type { Installation } from '../setup-record';
import { clientFolder } from '../site';
import { readClientText } from './client-text';
import { noteOffer, offersOf } from './offers';
import { keepPassages, keysIn } from './passages';
import { addUnderHeadings } from './under-headings';

const fileOf = (environment: Environment, id: string) => agentData(environment, 'earlier', `${id}.md`);

/** A file that clients shared may by now be one client's brief. Then what it held before is meant. */
export function readInstructions(environment: Environment, file: string): string | null {
  if (!leadsInto(file, agentData(environment, 'briefs'))) return readClientText(file);
  return readText(fileOf(environment, path.basename(realPath(file), '.md'))) ?? '';
}

/** Where a client follows `@` imports, what those held was part of its instructions too. */
function withImports(environment: Environment, { agent }: Installation, file: string, text: string): string {
  const { importsFrom } = clients[agent];
  if (!importsFrom) return text;
  const top = importsFrom === 'target' ? realPath(file) : file;
  return flatten('', [top], {
    read: (other) =>
      other === top ? text : /\.(md|mdc|markdown|txt)$/i.test(other) ? readInstructions(environment, other) : null,
    resolve: (from, target) => resolveFolder({ ...environment, cwd: path.dirname(from) }, target),
    label: () => '',
  }).text;
}

/** A copy of some other brief, or one whose source map is lost, must not offer Coppice's own words as memory. */
const withoutLabels = (text: string) =>
  text.replace(OPENING.trim(), '').replace(/^\[([^\]\n]+\.md|Earlier instructions on this machine)\]\r?$/gm, '');

/** Keeps on this machine what a client was told by `text` and will not be told by its brief. */
export async function keepEarlier(
  state: AgentsState,
  installation: Installation,
  file: string,
  text: string,
): Promise<void> {
  const { environment } = state.context;
  const known = new Set(keysIn((await composeBrief(state, installation)).text));
  const store = fileOf(environment, installation.id);
  const before = readText(store) ?? '';
  for (const key of keysIn(before)) known.add(key);
  const added = keepPassages(
    withoutLabels(withImports(environment, installation, file, text)),
    (key) => !known.has(key),
  );
  if (added) writeAtomically(store, before ? `${before}\n${added}` : added, { mode: 0o600 });
}

/** Proposes the earlier instructions that no proposal has offered yet, as one item. */
export async function offerEarlier(state: AgentsState, installation: Installation): Promise<void> {
  const { environment } = state.context;
  const { id, agent } = installation;
  const offered = offersOf(state);
  const text = keepPassages(readText(fileOf(environment, id)) ?? '', (key) => !offered.has(key));
  if (!text) return;
  const home = labelFolder(environment, clientFolder(environment, installation));
  const briefed = Object.keys((await composeBrief(state, installation)).sources).filter((file) => file !== EARLIER);
  const proposal = await offer(state, {
    changes: addUnderHeadings(state, [await findMainFile(state, agent), ...briefed], text),
    agent,
    source: 'import',
    title: `Earlier instructions of ${agentTitles[agent]}`,
    why: `${agentTitles[agent]} had these in ${home}, and the memory lacks them. It keeps them until you decide. Approving shares them with every agent and machine.`,
  });
  if (proposal) noteOffer(state, keysIn(text), proposal);
}

/** The earlier instructions that the person has yet to decide on. */
export function undecidedEarlier(state: AgentsState, { id }: Installation): string {
  const text = readText(fileOf(state.environment, id));
  if (!text) return '';
  const offered = offersOf(state);
  const pending = new Set(pendingProposals(state.snapshot).map((item) => item.id));
  return keepPassages(text, (key) => !offered.has(key) || pending.has(offered.get(key)!));
}

export const forgetEarlier = (environment: Environment, id: string) =>
  fs.rmSync(fileOf(environment, id), { force: true });
