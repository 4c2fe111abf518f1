import path from 'node:path';
import type { ShownLine } from '#shared/contract/journal';
import { addition } from '#shared/diff/entry-changes';
import { PROPOSALS } from '#shared/format/paths';
import { withoutMarker } from '#shared/markdown/lines';
import { maskSecrets } from '#shared/safety/secrets';
import { homeOfCandidate } from '#shared/journal/candidate-home';
import type { CrystalLine } from '#shared/journal/crystal';
import { excerpt } from '#shared/journal/excerpt';
import { lineKey } from '#shared/journal/notes';
import { isPrivate, type Project, runbookOf } from '#shared/journal/project';
import { baseName } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import { listFolder, readJson } from '#core/base/disk';
import { storedRows } from '#core/base/cache';
import type { Memory } from '#core/storage/memory/open';
import { localProposals } from '#core/model/pending/proposals';
import { textField } from '#core/model/projects/local-ledger';
import type { JournalContext } from '#core/model/records/open';
import { lastingText, runbookFiles } from './runbook';

type Line = Pick<CrystalLine, 'kind' | 'text'>;

const SOURCE = 'candidate';
/** A proposal stores an entry without its list marker. */
const keyOf = (file: string, text: string) => `${file} ${lineKey(withoutMarker(text))}`;

function keysIn(file: string): string[] {
  const proposal = readJson<{ source?: unknown; changes?: unknown }>(file);
  if (proposal?.source !== SOURCE || !Array.isArray(proposal.changes)) return [];
  return proposal.changes.map((change) => keyOf(textField(change, 'file') ?? '', textField(change, 'after') ?? ''));
}

/** What the journal has ever proposed, whatever the verdict. Proposals are written once, so each is read once. */
function everProposed(memory: Memory): Set<string> {
  const folders = [path.join(memory.folder, PROPOSALS), localProposals(memory)];
  const files = folders.flatMap((folder) => listFolder(folder).map((name) => path.join(folder, name)));
  return new Set([...storedRows(memory, 'candidates', files, (file) => file, keysIn)].flatMap(([, keys]) => keys));
}

function homeOf({ snapshot }: JournalContext, project: Project, { kind, text }: Line): string {
  const home = kind === 'memory-candidate' ? homeOfCandidate(text, project.slug) : runbookOf(project.slug);
  if (home === runbookOf(project.slug)) return runbookFiles(snapshot, project)[0]!;
  // A memory that was laid out by hand may keep that file elsewhere.
  const kept = snapshot.files.has(home) ? home : snapshot.gardenPaths.find((file) => file === baseName(home));
  return kept ?? home;
}

/** Tells how far a project's lines have got towards the lasting memory. */
export function promotionsOf(loaded: JournalContext, project: Project): (line: Line) => ShownLine['promotion'] {
  const proposed = everProposed(loaded.snapshot.memory);
  const live = new Map<string, Set<string>>();
  return (line) => {
    if (line.kind !== 'finding' && line.kind !== 'dead-end' && line.kind !== 'memory-candidate') return 'none';
    const file = homeOf(loaded, project, line);
    const key = keyOf(file, lastingText(line).text);
    if (!live.has(file))
      live.set(file, new Set(loaded.snapshot.parse(file)?.entries.map(({ text }) => keyOf(file, text))));
    return live.get(file)!.has(key) ? 'promoted' : proposed.has(key) ? 'proposed' : 'none';
  };
}

export async function proposeLine(
  loaded: JournalContext,
  project: Project,
  source: string,
  line: Line,
  agent?: string,
): Promise<string> {
  const { propose } = await import('#core/actions/review/propose');
  const file = homeOf(loaded, project, line);
  const { text, under } = lastingText({ ...line, text: await maskSecrets(line.text) });
  const local = isPrivate(project);
  const { id } = await propose(loaded.context, {
    changes: [addition(file, loaded.snapshot.parse(file) ?? parseFile(file, ''), text, under)],
    title: excerpt(text, 80),
    // A verdict quotes the reason in the ledger, and a file's name says what the work was about.
    why: `A ${line.kind.replace('-', ' ')} from ${local ? "a local project's journal" : baseName(source.replaceAll('\\', '/'))}.`,
    source: SOURCE,
    agent,
    project: local ? undefined : project.slug,
    local,
  });
  return id;
}
