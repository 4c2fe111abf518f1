import type { Hit, searchMethods } from '#shared/contract/search';
import { maskSecretShapes } from '#shared/health/secret-shapes';
import type { Context, Handlers } from '../context';
import { decisionsOf } from '../decisions/decisions';
import { journalOf } from '../journal/load';
import { attachedTo, type Memory } from '../memory/open';
import { readSnapshot, type Snapshot } from '../memory/snapshot';
import { pendingProposals } from '../review/proposals';
import { Corpus } from './corpus';
import {
  compostDocuments,
  type Document,
  decisionDocuments,
  fileDocuments,
  journalDocuments,
  proposalDocuments,
} from './documents';
import { markMatches } from './marks';

const known = attachedTo((_memory: Memory) => ({
  last: null as { parts: readonly unknown[]; corpus: Corpus<Document> } | null,
}));

async function corpusOf(context: Context, snapshot: Snapshot): Promise<Corpus<Document>> {
  const decisions = await decisionsOf(context, snapshot);
  const journal = journalOf(context.environment, context.folder());
  const proposedDecisions = new Set(decisions.map(({ proposal }) => proposal));
  const proposals = pendingProposals(snapshot).filter(({ id }) => !proposedDecisions.has(id));
  const parts = [snapshot, decisions, journal, proposals.map(({ id }) => id).join()];
  const state = known(snapshot.memory);
  if (!state.last?.parts.every((part, index) => part === parts[index])) {
    const documents = fileDocuments(snapshot).concat(
      decisionDocuments(decisions),
      journalDocuments(journal),
      proposalDocuments(proposals),
      compostDocuments(snapshot),
    );
    state.last = { parts, corpus: new Corpus(documents) };
  }
  return state.last.corpus;
}

function hitOf(snapshot: Snapshot, document: Document, spellings: readonly string[]): Hit {
  const { kind, file, line = null, status = null, project = null, at = null } = document;
  const [title, body] = [maskSecretShapes(document.title ?? ''), maskSecretShapes(document.text)];
  return {
    kind,
    id: document.id ?? snapshot.parse(file)?.entries.find((entry) => entry.line === line)?.id ?? '',
    file,
    line,
    text: body.startsWith(title) ? body : [title, body].filter(Boolean).join('\n'),
    title: title || null,
    status,
    project,
    at,
    heading: markMatches(title, spellings),
    excerpt: markMatches(body, spellings),
  };
}

/** An agent is given only what is live, unless it asks: not what waits for review, nor what was overruled. */
const isUnsettled = ({ kind, status }: Document) =>
  kind === 'proposal' || (kind === 'decision' && status !== 'accepted');

export const handlers: Handlers<typeof searchMethods> = {
  async 'search.find'(context, { words, all, kinds, limit }) {
    const snapshot = await readSnapshot(context);
    const wantsRetired = all || kinds?.includes('compost');
    const isHidden = (document: Document) => document.retired || (context.host === 'mcp' && isUnsettled(document));
    const accepts = (document: Document) =>
      (!kinds || kinds.includes(document.kind)) && (wantsRetired || !isHidden(document));
    const { items, spellings } = (await corpusOf(context, snapshot)).search(words, accepts);
    return items.slice(0, limit).map((document) => hitOf(snapshot, document, spellings));
  },
};
