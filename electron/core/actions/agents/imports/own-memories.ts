import path from 'node:path';
import { agentTitles } from '#shared/contract/agent-names';
import { isRecorded, slugOf } from '#shared/journal/project';
import { indexTarget } from '#shared/markdown/link-target';
import { parseFile } from '#shared/markdown/parse';
import type { Environment } from '#core/base/environment';
import { leadsInto } from '#core/base/paths';
import { readProjects } from '#core/model/projects/registry';
import type { OwnFile } from '../clients/client';
import { clients } from '../clients/index';
import { dashed } from '../clients/project-memories';
import { offer } from '../offer';
import type { AgentsState } from '../state';
import type { Installation } from '../setup-record';
import { clientFolder } from '../site';
import { readClientText } from './client-text';
import { appending, noteOffer, offersOf } from './offers';
import { keyOf } from './passages';
import { adoptTopics, type Topic } from './topics';

/** Those that already lie in the memory are curated there. */
export function findOwnFiles(environment: Environment, memory: string, installation: Installation): OwnFile[] {
  const files = clients[installation.agent].ownFiles?.(clientFolder(environment, installation), environment.home) ?? [];
  return files.filter((file) => !leadsInto(file.path, memory));
}

/** The project that a client's name for one stands for. Null if it is ignored. */
function projectSlug({ environment, setup }: AgentsState, name: string): string | null {
  const known = readProjects(environment, setup.memory).find(({ folders }) =>
    folders.some((folder) => [dashed(folder), path.basename(folder)].includes(name)),
  );
  if (known) return isRecorded(known) ? known.slug : null;
  return slugOf(name.replace(dashed(environment.home), '')) || 'general';
}

function notesIn(state: AgentsState, own: OwnFile): { target: string; texts: string[]; topic?: Topic } | null {
  const text = readClientText(own.path);
  const slug = own.project === undefined ? 'general' : projectSlug(state, own.project);
  if (!text || !slug) return null;
  const parsed = parseFile(own.name, text);
  const folder = `projects/${slug}`;
  const target = own.name.endsWith('/USER.md') ? 'personal/about-me.md' : `${folder}/notes.md`;
  if (parsed.dialect === 'claude-topic')
    return { target, texts: [text.slice(parsed.blocks[0]!.end).trim()], topic: { path: own.path, parsed, folder } };
  // A line of the index only points at a topic file, which is offered for itself.
  return { target, texts: parsed.entries.map((entry) => entry.text).filter((entry) => !indexTarget(entry)) };
}

const asItem = (text: string) => `- ${text.replaceAll('\r\n', '\n').replace(/\n(?=.)/g, '\n  ')}\n`;

/** Proposes, as one item, what a client has noted for itself and the memory does not hold. */
export async function offerOwnMemories(state: AgentsState, installation: Installation): Promise<void> {
  const { agent } = installation;
  const offered = new Set(offersOf(state).keys());
  const notes = findOwnFiles(state.environment, state.setup.memory, installation).flatMap(
    (own) => notesIn(state, own) ?? [],
  );
  const keys = notes.flatMap(({ texts }) => texts.filter(Boolean).map(keyOf)).filter((key) => !offered.has(key));
  if (keys.length === 0) return;
  for (const { text } of state.snapshot.entries()) offered.add(keyOf(text));
  const additions = new Map<string, string>();
  const topics: Topic[] = [];
  for (const { target, texts, topic } of notes) {
    for (const text of texts.filter(Boolean)) {
      if (offered.has(keyOf(text))) continue;
      if (topic) topics.push(topic);
      else additions.set(target, (additions.get(target) ?? '') + asItem(text));
      offered.add(keyOf(text));
    }
  }
  const proposal = await offer(state, {
    changes: [
      ...adoptTopics(state.snapshot, topics),
      ...[...additions].flatMap(([file, added]) => appending(state, file, added)),
    ],
    agent,
    source: 'import',
    title: `What ${agentTitles[agent]} noted for itself`,
    why: `${agentTitles[agent]} keeps these in its own memory on this machine. Approving shares them with every agent and machine.`,
  });
  // Those that the memory held are noted too, or pruning one would bring it back as an import.
  noteOffer(state, keys, proposal ?? '');
}
