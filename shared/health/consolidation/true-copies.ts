import { holdsContent } from '../../markdown/content';
import type { Block, ParsedFile } from '../../markdown/document';
import { baseName } from '../../markdown/file-kinds';
import { readSettings, textsAbove } from './setting';

/** A text less what cannot change its meaning: a first capital, bold, doubled spaces and a last full stop. */
export function plainForm(text: string): string {
  return text
    .normalize()
    .split(/(`[^`]*`)/)
    .map((part, at) =>
      at % 2 ? part : part.replace(/(?<!\S)\*\*(?=\p{L})([^*]{1,200})\*\*/gu, '$1').replace(/(?<=\S) +/g, ' '),
    )
    .join('')
    .replace(/^\p{Lu}(?=\p{Ll}*[ ,:])/u, (capital) => capital.toLowerCase())
    .replace(/(?<=[^.])[.。]$/, '');
}

const isSentence = ({ kind, text }: Block) => kind === 'paragraph' && /[.。]$/.test(text);

/** A row, a numbered step or a fragment of prose may be needed each time that it occurs. */
function standsAlone(block: Block): boolean {
  return block.kind === 'chunk' || (block.kind === 'item' && !/\d/.test(block.marker)) || isSentence(block);
}

/** A rule, a tag or a bare name on a line may open a part of a section, as a heading would. */
const divides = (block: Block) => !holdsContent(block) || (block.kind === 'paragraph' && !isSentence(block));

/**
 * For each entry of a file, what it shares with its true copies: the same words under the same headings and lead-in. It is
 * null for an entry that is never taken for a copy.
 */
export function copyKeys(parsed: ParsedFile): (string | null)[] {
  const settings = readSettings(parsed);
  let divider = '';
  const dividers = parsed.blocks.map((block) => {
    if (divides(block)) divider = block.heading || block.kind === 'front-matter' ? '' : `${block.line} ${block.text}`;
    return divider;
  });
  return parsed.entries.map(({ text, first, last, wholeFile }) => {
    const [block, setting] = [parsed.blocks[first]!, settings[first]!];
    if (!standsAlone(block) || block.generated || wholeFile || first !== last || setting.leads) return null;
    return JSON.stringify([dividers[first], ...[text, ...textsAbove(setting)].map(plainForm)]);
  });
}

const GENERAL_WORDS = new Set(
  `about agent agents and claude conventions facts gemini general global guidelines instructions md me memories memory my
  notes personal preferences rules shared standing user`.split(/\s+/),
);

/** Whether a file is about no one thing. "Acme", as its title or its name, narrows all that it says, and "Rules" does not. */
export function isGeneral(file: string, parsed: ParsedFile): boolean {
  const name = `${baseName(file)} ${readSettings(parsed)[0]?.title ?? ''}`.toLowerCase();
  return (name.match(/[\p{L}\p{N}]+/gu) ?? []).every((word) => GENERAL_WORDS.has(word));
}
