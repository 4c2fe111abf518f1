import { unique } from '../../collections';
import { holdsContent } from '../../markdown/content';
import type { Block, Document } from '../../markdown/document';

/** What stands above a block and gives it its meaning. It is read from the layout alone, in any language. */
export interface Setting {
  /** The one heading that the whole file is under, or ''. */
  readonly title: string;
  /** The headings below the title, outermost first. */
  readonly headings: readonly string[];
  /** The last line of the section that is all bold or ends in a colon, or ''. */
  readonly label: string;
  /** Of an item or a row: the paragraphs just before its list or table. */
  readonly intro: readonly string[];
  /** Of a row: the head of its table. */
  readonly tableHead: string;
  /** The indexes of the label and the intro, in order. */
  readonly leaders: readonly number[];
  /** Of a block that has an intro: the index of its list's first block. */
  readonly list: number | null;
  /** Whether it is itself the label or the intro of other blocks. */
  readonly leads: boolean;
}

/** Two, since "Table users" may be followed by "Columns:". */
const INTRO_PARAGRAPHS = 2;
const LABEL = /^(?:.{1,300}[:：][*_]*|\*\*[^*\n]{0,100}[^*\n.!。]\*\*)$/;

const isListed = ({ kind }: Block) => kind === 'item' || kind === 'row';

function titleIn(blocks: readonly Block[]): string {
  const outermost = blocks.filter(({ heading, headings }) => heading && headings.length === 0);
  return outermost.length === 1 && outermost[0]!.heading!.level === 1 ? outermost[0]!.heading!.title : '';
}

/** The setting of each block, in order. */
export function readSettings({ blocks }: Pick<Document, 'blocks'>): Setting[] {
  const title = titleIn(blocks);
  const leading = new Set<number>();
  let markup = '';
  let label: number | null = null;
  let prose: number[] = [];
  let list: number | null = null;
  const settings = blocks.map((block, index) => {
    if (block.heading) [label, prose, list] = [null, [], null];
    else if (!holdsContent(block)) markup = block.text;
    else if (isListed(block)) list ??= index;
    else [prose, list] = [list === null ? [...prose, index].slice(-INTRO_PARAGRAPHS) : [index], null];
    const intro = isListed(block) ? prose : [];
    for (const at of intro) leading.add(at);
    const isLabel = holdsContent(block) && LABEL.test(block.text);
    const labels = isLabel || label === null ? [] : [label];
    const setting = {
      title,
      headings: block.headings.slice(title ? 1 : 0),
      label: labels.map((at) => blocks[at]!.text).join(),
      intro: intro.map((at) => blocks[at]!.text),
      tableHead: block.kind === 'row' ? markup : '',
      leaders: unique([...labels, ...intro]).sort((a, b) => a - b),
      list: intro.length > 0 ? list : null,
    };
    if (isLabel) {
      label = index;
      leading.add(index);
    }
    return setting;
  });
  return settings.map((setting, index) => ({ ...setting, leads: leading.has(index) }));
}

/** The texts of a setting, less the file's title. */
export function textsAbove({ headings, label, intro, tableHead }: Setting): string[] {
  return [...headings, label, ...intro, tableHead].filter(Boolean);
}
