import { z } from 'zod';
import { amendmentNote } from '#shared/decisions/decision';
import { risksOf } from '#shared/safety/risks';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { excerpt } from '#shared/journal/excerpt';
import { defineTool } from '../tool';

export const search = defineTool({
  name: 'search',
  description:
    "Search the memory that the person's agents share: instructions, notes, decisions and the journal of earlier sessions. Use it before you reopen a settled question, or ask something that they may have answered before.",
  access: 'read',
  input: z.object({
    words: z.string().describe('A few key words'),
    limit: z.int().min(1).max(50).optional().describe('Default: 12'),
  }),
  async run({ call }, { words, limit = 12 }) {
    const hits = (await call('search.find', { words, limit })).filter(
      ({ text, amendedBy = [] }) => risksOf([text, ...amendedBy].join('\n')).length === 0,
    );
    return (
      hits
        .map(
          ({ kind, file, text, amendedBy }) =>
            `- ${file} (${kind}${amendedBy ? `, ${amendmentNote(amendedBy)}` : ''}): ${excerpt(maskSecretShapes(text), 600)}`,
        )
        .join('\n') || 'Nothing was found.'
    );
  },
});
