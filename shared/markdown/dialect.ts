import { decisionDialect } from './decision-files/recognise';
import type { Dialect, Document, Syntax } from './document';
import { baseName, isCrystalPath, isDailyNote } from './file-kinds';
import { readFields } from './front-matter';
import { indexTarget } from './link-target';

export function syntaxOf(path: string, text: string): Syntax {
  if (isCrystalPath(path)) return 'markdown';
  if (/(^|\/)(memories|clients\/hermes\/[^/]+)\/(USER|MEMORY)\.md$/i.test(path)) return 'hermes';
  const delimiter = text.includes('§') ? text.search(/^§[ \t]*$/m) : -1;
  if (delimiter < 0) return 'markdown';
  // A page that explains Hermes' format shows the sign inside a fence.
  const fences = text.slice(0, delimiter).match(/^ {0,3}(```|~~~)/gm)?.length ?? 0;
  return fences % 2 === 0 ? 'hermes' : 'markdown';
}

export function fieldsOf({ blocks }: Document): ReadonlyMap<string, string> {
  return readFields(blocks[0]?.kind === 'front-matter' ? blocks[0].text : '');
}

/** `user`, `feedback`, `project` or `reference`, if the file is one of Claude's topic files. */
export function topicType(fields: ReadonlyMap<string, string>): string | undefined {
  if (!fields.has('name') || !fields.has('description')) return undefined;
  const stated = ['type', 'metadata.type', 'metadata.node_type'].map((key) => fields.get(key));
  return stated.find((type) => /^(user|feedback|project|reference)$/.test(type ?? ''));
}

export const GEMINI_HEADING = 'Gemini Added Memories';

export function dialectOf(path: string, document: Document): Dialect {
  const name = baseName(path);
  const has = (title: string) => document.blocks.some(({ heading }) => heading?.title === title);
  if (isCrystalPath(path) || (has('Header') && has('Current Focus') && document.text.includes('- Observed at:')))
    return 'crystal';
  if (document.syntax === 'hermes') return 'hermes';
  if (/^SKILL\.md$/i.test(name)) return 'skill';
  if (/\.mdc$|^\.cursorrules$/i.test(name)) return 'cursor-rule';
  if (topicType(fieldsOf(document))) return 'claude-topic';
  if (/^MEMORY\.md$/i.test(name)) {
    const lists = document.blocks.some((block) => block.kind === 'item' && indexTarget(block.text));
    if (lists || /(^|\/)(memory|clients\/claude\/.+)\/[^/]+$/.test(path)) return 'claude-index';
  }
  if (isDailyNote(path)) return 'openclaw-daily';
  const decisions = decisionDialect(path, document.text);
  if (decisions) return decisions;
  if (has(GEMINI_HEADING)) return 'gemini';
  return /^(SOUL|USER|IDENTITY|TOOLS|HEARTBEAT|BOOT|BOOTSTRAP|MEMORY)\.(md|MD)$/.test(name) ? 'openclaw' : 'markdown';
}
