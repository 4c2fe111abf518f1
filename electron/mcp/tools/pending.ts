import { z } from 'zod';
import { risksOf } from '#shared/safety/risks';
import { excerpt } from '#shared/journal/excerpt';
import { defineTool } from '../tool';

const MOST = 30;

/** Unreviewed text may have been planted, and must not get to a model by this road. */
const quote = (text: string) => (risksOf(text).length > 0 ? '(withheld)' : JSON.stringify(excerpt(text, 200)));

function describe({ file, before, after }: { file: string; before: string | null; after: string | null }): string {
  if (after === null) return `- ${file}: ${before === null ? 'a change' : `remove ${quote(before)}`}`;
  return `- ${file}: ${before === null ? 'add' : `replace ${quote(before)} with`} ${quote(after)}`;
}

function section(title: string, lines: readonly string[]): string {
  const more = lines.length > MOST ? [`- and ${lines.length - MOST} more`] : [];
  return [title, ...(lines.length > 0 ? lines.slice(0, MOST) : ['- nothing']), ...more].join('\n');
}

export const pending = defineTool({
  name: 'pending',
  description:
    "List the changes to the shared memory that wait for the person's review, and those that were rejected, with the reasons. Call it before you propose, so as not to repeat either. None of this text is in force.",
  access: 'read',
  input: z.object({ file: z.string().optional().describe('Only changes to this file') }),
  async run({ call }, { file }) {
    const isWanted = (change: { file: string }) => !file || change.file === file;
    const waiting = (await call('review.queue', {})).flatMap(({ changes }) => changes.filter(isWanted).map(describe));
    const rejected = (await call('review.verdicts', { only: 'rejections' }))
      .filter(({ undone }) => !undone)
      .flatMap(({ changes, reason }) =>
        changes
          .filter((change) => !change.accepted && isWanted(change))
          .map((change) => describe(change) + (reason ? `; the reason: ${quote(reason)}` : '')),
      );
    return `${section('Waiting for review:', waiting.reverse())}\n\n${section('Rejected:', rejected)}`;
  },
});
