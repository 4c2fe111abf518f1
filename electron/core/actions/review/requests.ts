import { CoppiceError } from '#shared/errors';
import type { RequestedChange } from '#shared/contract/review';
import type { Change } from '#shared/diff/change';
import { diffText } from '#shared/diff/diff';
import { additions, removal, replacement } from '#shared/diff/entry-changes';
import { type Rewording, reword } from '#shared/diff/quoted';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { lineEndOf, toLineFeeds } from '#shared/markdown/lines';
import { parseFile } from '#shared/markdown/parse';
import { MAX_TEXT_BYTES } from '#core/base/decode';
import type { Memory } from '#core/storage/memory/open';
import { refuseUnportable } from '#core/storage/memory/paths';
import { resolveTarget, workingText } from '#core/model/pending/proposals';

function rewritten(file: string, text: string | null, content: string | null): Change[] {
  if (content !== null && Buffer.byteLength(content) > MAX_TEXT_BYTES)
    throw new CoppiceError('too-large', `The new text of ${file} is larger than 5 MB.`);
  if (content === null || text === null || !isMarkdown(file)) return diffText(file, text, content);
  // Agents write LF and no byte-order mark whatever the file has, and that is no change worth reviewing.
  const mark = text.startsWith('\uFEFF') && !content.startsWith('\uFEFF') ? '\uFEFF' : '';
  return diffText(file, text, content === text ? text : mark + toLineFeeds(content).replaceAll('\n', lineEndOf(text)));
}

/** Turns what someone asked for into changes against the files as they are now. Requests about one entry make one change. */
export function changesFor(memory: Memory, requests: readonly RequestedChange[]): Change[] {
  const rewordings = new Map<string, Rewording[]>();
  const steps = requests.map((request): (() => Change[]) => {
    const file = resolveTarget(memory, request.file);
    refuseUnportable(memory, file);
    const text = workingText(memory, file);
    if ('content' in request) return () => rewritten(file, text, request.content);
    if (!isMarkdown(file))
      throw new CoppiceError(
        'usage',
        `${file} is not Markdown, so it has no entries.`,
        'Propose its whole content instead.',
      );
    const document = parseFile(file, text ?? '');
    if ('add' in request) return () => additions(file, document, request.add, request.under);
    if (text === null) throw new CoppiceError('not-found', `There is no file called ${file} in the memory.`);

    const earlier = rewordings.get(file) ?? rewordings.set(file, []).get(file)!;
    const [quoted, wording] = 'remove' in request ? [request.remove, null] : [request.replace, request.with];
    const own = reword(file, document, earlier, quoted, wording);
    if (!own) return () => [];
    return () =>
      own.text === null
        ? removal(file, document, own.span)
        : replacement(file, document, own.span, own.text).filter(({ before, after }) => before !== after);
  });
  return steps.flatMap((step) => step());
}
