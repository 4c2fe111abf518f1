import { applyChanges } from '#shared/diff/apply';
import { diffText } from '#shared/diff/diff';
import { EDITED, overlap, wordsOf } from '#shared/diff/similarity';
import { blobId } from '#core/storage/git/blob-id';
import { MODE } from '#core/storage/git/trees';
import type { Content } from '#core/storage/git/working-files';
import { textFault } from '#core/base/decode';
import { textIn } from '#core/storage/memory/draft';
import { type ChangedFile, type Item, type Part, partOf } from './item';

export interface ContentStep {
  readonly file: string;
  readonly before: Content | null;
  readonly after: Content | null;
}

function describe(content: Content | null): string | null {
  if (!content) return null;
  const { bytes, mode } = content;
  if (mode === MODE.link) return `A link to ${bytes.toString()}`;
  return `A file of ${bytes.length} bytes that ${textFault(bytes) ?? 'is text'} (${blobId(bytes).slice(0, 8)})`;
}

const describeMode = ({ mode }: Content) => (mode === MODE.executable ? 'Executable' : 'Not executable');

function partsOf(file: string, from: string, before: Content | null, after: Content | null): Part[] {
  const plain = (kind: Part['kind'], old: string | null, next: string | null): Part => ({
    n: 0,
    file,
    kind,
    before: old,
    after: next,
    headings: [],
    tokens: 0,
  });
  const parts = from === file ? [] : [plain('rename', from, file)];
  const [old, next] = [textIn(before), textIn(after)];
  if ((before && old === null) || (after && next === null)) {
    const isSame = before && after && before.mode === after.mode && before.bytes.equals(after.bytes);
    return isSame ? parts : [...parts, plain('opaque', describe(before), describe(after))];
  }
  const changes = diffText(file, old, next);
  const { outcomes } = applyChanges(file, old, changes);
  const mode =
    before && after && before.mode !== after.mode ? [plain('opaque', describeMode(before), describeMode(after))] : [];
  return [...parts, ...changes.map((change, index) => partOf(change, outcomes[index]!, !before)), ...mode];
}

/** Past this many pairs, only files with the very same bytes are taken for renamed. */
const MAX_COMPARISONS = 2500;

function findRenames(steps: readonly ContentStep[]): Map<ContentStep, ContentStep> {
  const removed = new Set(steps.filter(({ after }) => !after));
  const added = steps.filter(({ before }) => !before);
  const renames = new Map<ContentStep, ContentStep>();
  const pair = (matches: (old: Content, next: Content) => boolean) => {
    for (const step of added.filter((own) => !renames.has(own))) {
      const source = [...removed].find(({ before }) => matches(before!, step.after!));
      if (source && removed.delete(source)) renames.set(step, source);
    }
  };
  pair((old, next) => old.bytes.equals(next.bytes));
  if (removed.size * added.length <= MAX_COMPARISONS)
    pair((old, next) => overlap(wordsOf(textIn(old) ?? ''), wordsOf(textIn(next) ?? '')) >= EDITED * 1.5);
  return renames;
}

export function changedFilesOf(steps: readonly ContentStep[]): ChangedFile[] {
  const renames = findRenames(steps);
  const sources = new Set(renames.values());
  return steps
    .filter((step) => !sources.has(step))
    .map((step) => {
      const { file: from, before } = renames.get(step) ?? step;
      return { file: step.file, from, before, after: step.after, parts: partsOf(step.file, from, before, step.after) };
    });
}

/** Numbers the parts that are shown. The others keep 0. */
export function assemble(
  files: readonly ChangedFile[],
  isShown: (part: Part, file: ChangedFile) => boolean = () => true,
): Pick<Item, 'changes' | 'files' | 'changedFiles'> {
  let n = 0;
  const changedFiles = files.map((file) => ({
    ...file,
    parts: file.parts.map((part) => (isShown(part, file) ? { ...part, n: ++n } : part)),
  }));
  return {
    changedFiles,
    changes: changedFiles.flatMap(({ parts }) => parts.filter((part) => part.n)),
    files: changedFiles
      .map(({ file, before, after }) => ({ file, before: textIn(before), after: textIn(after) }))
      .filter(({ before, after }) => before !== null || after !== null),
  };
}
