import type { Hit, searchMethods } from '#shared/contract/search';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { parseFile } from '#shared/markdown/parse';
import { keepingLast } from '#shared/remembering';
import type { Context, Handlers } from '#core/base/context';
import { loadDecisions } from '#core/actions/decisions/decisions';
import { retiredKey } from '#core/model/compost/retired';
import { marksKey } from '#core/model/records/marks';
import { loadJournalContext } from '#core/model/records/open';
import { listRuns } from '#core/views/timeline/list-runs';
import { textIn } from '#core/storage/memory/draft';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { untilChanged } from '#core/storage/memory/read-cache';
import { readContent } from '#core/model/pending/commit-steps';
import { pendingProposals, readPendingKey } from '#core/model/pending/proposals';
import { Corpus } from './corpus';
import {
  compostTexts,
  type Details,
  type Document,
  decisionDocuments,
  journalLines,
  proposalTexts,
  runDocuments,
} from './documents';
import { fileDocuments } from './file-documents';
import { markMatches } from './marks';
import { findSessions, withSessions } from './sessions';
import { storedDocuments } from './stored-documents';

const lastCorpus = keepingLast<Promise<Corpus<Document>>>();

async function loadCorpus(context: Context): Promise<Corpus<Document>> {
  const loaded = await loadJournalContext(context);
  const { snapshot, journal, local } = loaded;
  const decisions = await loadDecisions(context, snapshot, journal);
  const { memory } = snapshot;
  const pendingKey = readPendingKey(snapshot);
  const listProposals = () => {
    const proposedDecisions = new Set(decisions.map(({ proposal }) => proposal));
    return proposalTexts(pendingProposals(snapshot).filter(({ id }) => !proposedDecisions.has(id)));
  };
  return lastCorpus(memory, [snapshot, decisions, journal, local, pendingKey], async () => {
    const documents = fileDocuments(snapshot).concat(
      decisionDocuments(decisions),
      storedDocuments(memory, 'search-journal', journal.key + marksKey(loaded), () => journalLines(loaded)),
      runDocuments(await listRuns(loaded)),
      storedDocuments(memory, 'search-proposals', pendingKey, listProposals),
      storedDocuments(memory, 'search-compost', retiredKey(snapshot), () => compostTexts(snapshot)),
    );
    return new Corpus(documents);
  });
}

function hitOf({ kind, status = null }: Document, details: Details, spellings: readonly string[]): Hit {
  const { id, file, line = null, project = null, at = null } = details;
  const [title, body] = [maskSecretShapes(details.title ?? ''), maskSecretShapes(details.text)];
  return {
    kind,
    id,
    file,
    line,
    text: body.startsWith(title) ? body : [title, body].filter(Boolean).join('\n'),
    title: title || null,
    status,
    amendedBy: details.amendedBy?.map((each) => maskSecretShapes(each)),
    project,
    at,
    heading: markMatches(title, spellings),
    excerpt: markMatches(body.startsWith(title) ? body.slice(title.length) : body, spellings),
  };
}

/** An agent is given only what is live, unless it asks: not what waits for review, nor what was overruled. */
const isUnsettled = ({ kind, status }: Document) =>
  kind === 'proposal' || (kind === 'decision' && status !== 'accepted');

/** Nor what an edit in place has added, which the brief does not hold either. */
async function onlyCommitted(snapshot: Snapshot, hits: readonly Hit[]): Promise<Hit[]> {
  const isCommitted = async ({ kind, file, text }: Hit) => {
    const item = snapshot.committed.get(file) ?? null;
    if (kind !== 'entry' || item?.id === snapshot.files.get(file)?.id) return true;
    return parseFile(file, textIn(await readContent(snapshot, file, item)) ?? '').entries.some(
      (entry) => entry.text === text,
    );
  };
  const kept = await Promise.all(hits.map(isCommitted));
  return hits.filter((_, index) => kept[index]);
}

export const handlers: Handlers<typeof searchMethods> = {
  async 'search.find'(context, { words, all, kinds, limit }) {
    const wantsRetired = all || kinds?.includes('compost');
    const isHidden = (document: Document) => document.retired || (context.host === 'mcp' && isUnsettled(document));
    const accepts = (document: Document) =>
      (!kinds || kinds.includes(document.kind)) && (wantsRetired || !isHidden(document));
    const corpus = await untilChanged(context, 'corpus', () => loadCorpus(context));
    const { items, spellings } = corpus.search(words, accepts, limit);
    const hits = items.flatMap(({ section, index }) => {
      const details = section.detailsOf(index);
      return details ? hitOf(section, details, spellings) : [];
    });
    const own = context.host === 'mcp' ? await onlyCommitted(await readSnapshot(context), hits) : hits;
    return withSessions(
      own,
      !kinds || kinds.includes('session') ? await findSessions(context, words, limit) : [],
      limit,
    );
  },
};
