import { z } from 'zod';
import type { Change } from '../diff/change';

const anchors = z.array(z.string());

export const changeSchema = z.object({
  file: z.string(),
  kind: z.enum([
    'item',
    'paragraph',
    'quote',
    'row',
    'code',
    'chunk',
    'heading',
    'front-matter',
    'other',
    'file',
    'layout',
  ]),
  before: z.string().nullable(),
  after: z.string().nullable(),
  place: z
    .object({
      headings: z.array(z.string()),
      occurrence: z.number().int().min(0),
      previous: anchors,
      next: anchors,
      copies: z.number().int().optional(),
      mates: anchors.optional(),
      headingBefore: z.string().optional(),
      opener: z.string().optional(),
      opensHeading: z.boolean().optional(),
    })
    .optional(),
  source: z.string().optional(),
  joins: z.array(z.tuple([z.string(), z.string(), z.string()])).optional(),
  mixedLineEnds: z.boolean().optional(),
  moved: z.boolean().optional(),
}) satisfies z.ZodType<Change>;

export const proposalSchema = z.object({
  at: z.string().refine((at) => !Number.isNaN(Date.parse(at))),
  machine: z.object({ id: z.string(), name: z.string() }),
  /** What made it: `cli`, `mcp`, `decision`, `candidate`, `brief`, `import`, `consolidation` and so on. */
  source: z.string(),
  why: z.string(),
  title: z.string().optional(),
  agent: z.string().optional(),
  project: z.string().optional(),
  /** Files that the proposer wrote out whole. */
  rewrites: z.array(z.string()).optional(),
  changes: z.array(changeSchema).min(1),
});

export type Proposal = z.infer<typeof proposalSchema>;
