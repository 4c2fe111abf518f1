import type { Budget, BudgetUnit, BudgetUse } from '../../contract/health';
import type { Dialect, Document, Entry, ParsedFile } from '../../markdown/document';
import { baseName } from '../../markdown/file-kinds';
import { estimateTokens } from './tokens';

export type Limit = Budget & Pick<BudgetUse, 'setBy'>;

/** Above this share a file is tight, and consolidation moves entries out of it. */
export const TIGHT = 0.8;

/** Claude Code cuts a sub-agent's memory as it cuts its own index, whatever dialect the text is in. */
const SUB_AGENT_INDEX = /(?:^|\/)agent-memory(?:-local)?\/[^/]+\/MEMORY\.md$/;

/** The limits that clients put on their own files. */
export function defaultLimits(file: string, dialect: Dialect): Limit[] {
  const name = baseName(file).toUpperCase();
  if (dialect === 'hermes' && (name === 'USER.MD' || name === 'MEMORY.MD')) {
    return [{ limit: name === 'USER.MD' ? 1375 : 2200, unit: 'characters', setBy: 'hermes' }];
  }
  if (dialect === 'claude-index' || SUB_AGENT_INDEX.test(file)) {
    return [
      { limit: 200, unit: 'lines', setBy: 'claude' },
      { limit: 25_000, unit: 'bytes', setBy: 'claude' },
    ];
  }
  return dialect === 'openclaw' ? [{ limit: 20_000, unit: 'characters', setBy: 'openclaw' }] : [];
}

export function countCharacters(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

function countBytes(text: string): number {
  let bytes = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    // Each half of a surrogate pair stands for two of its four bytes.
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit <= 0xdfff) ? 2 : 3;
  }
  return bytes;
}

/** The text as its reader loads it, up to an offset. Hermes trims its entries and joins them again. */
function loaded({ text, syntax }: Pick<Document, 'text' | 'syntax'>, end = text.length): string {
  const part = text.slice(0, end).replace(/^\ufeff/, '');
  if (syntax !== 'hermes') return part;
  return part
    .replaceAll('\r\n', '\n')
    .split('\n§\n')
    .map((entry) => entry.trim())
    .filter(Boolean)
    .join('\n§\n');
}

/** A file's size, or that of its start, counted as the limit's owner counts it. */
export function measure(
  document: Pick<Document, 'text' | 'syntax'>,
  { unit, setBy }: { unit: BudgetUnit; setBy?: Limit['setBy'] },
  end?: number,
): number {
  const text = loaded(document, end);
  switch (unit) {
    case 'characters':
      // OpenClaw counts as JavaScript does, so an emoji is two.
      return setBy === 'openclaw' ? text.length : countCharacters(text);
    case 'bytes':
      return countBytes(text);
    case 'lines':
      return text.trim() === '' ? 0 : text.trimEnd().split('\n').length;
    case 'tokens':
      return estimateTokens(text);
  }
}

export const shareOf = ({ used, limit }: Pick<BudgetUse, 'used' | 'limit'>) => used / limit;

/** How much of each limit a text uses, the fullest first. */
export function usesOf(
  file: string,
  document: Pick<Document, 'text' | 'syntax'>,
  limits: readonly Limit[],
): BudgetUse[] {
  return limits
    .map((limit) => ({ file, used: measure(document, limit), ...limit }))
    .sort((a, b) => shareOf(b) - shareOf(a));
}

/** The index of the first entry that ends past a limit, or the number of entries if all fit. */
export function cutOf(parsed: ParsedFile, limits: readonly Limit[]): number {
  const fits = ({ last }: Entry) =>
    limits.every((limit) => measure(parsed, limit, parsed.blocks[last]!.end) <= limit.limit);
  let [low, high] = [0, parsed.entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(parsed.entries[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What happens to a file that is over this limit, as a sentence. */
export function consequenceOf({ setBy }: Pick<Limit, 'setBy'>): string {
  switch (setBy) {
    case 'hermes':
      return 'Hermes refuses to add to a file that is full.';
    case 'claude':
      return 'Claude Code does not load what lies past the limit.';
    case 'openclaw':
      return 'OpenClaw cuts a file that is over the limit.';
    case 'person':
      return 'You set this limit.';
  }
}
