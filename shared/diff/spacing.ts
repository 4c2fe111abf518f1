import { HERMES_DELIMITER } from '../markdown/hermes-blocks';
import { BOM, toLineFeeds } from '../markdown/lines';
import { type Chain, findLink, type Link, walk } from './chain';
import type { Change } from './change';

type Stored = Pick<Change, 'joins' | 'mixedLineEnds'>;

const hasBlankLine = (gap: string) => /\n[ \t\r]*\n/.test(gap);

/** Stored bytes take the file's line ends, unless it has no single style now or had none when they were stored. */
export function restyled({ document, hasOneLineEnd }: Chain, { mixedLineEnds }: Stored, bytes: string): string {
  return hasOneLineEnd && !mixedLineEnds ? toLineFeeds(bytes).replaceAll('\n', document.lineEnd) : bytes;
}

function firstRemoved(link: Link): Link {
  while (link.gapUnder?.state === 'removed') link = link.gapUnder;
  return link;
}

/** The gap that the file's own habits put between two blocks that were not neighbours before. */
function naturalGap(chain: Chain, above: Link, link: Link): string {
  const { syntax, lineEnd, blocks } = chain.document;
  if (above === chain.top) return '';
  if (link === chain.bottom) return blocks.length ? link.gap : syntax === 'hermes' ? '' : lineEnd;
  if (syntax === 'hermes') return HERMES_DELIMITER.replaceAll('\n', lineEnd);
  if (link.kind === 'row' && (above.kind === 'row' || above.text.includes('|'))) return lineEnd;
  if (above.kind === 'item' && link.kind === 'item') {
    const follows = (other: Link | null) => other?.kind === 'item' && other.gapUnder?.kind === 'item';
    return [link, above, above.above, link.below].find(follows)?.gap ?? lineEnd;
  }
  // A block that lost or gained a neighbour keeps its side of the old gap, where that cannot join two blocks.
  const inherited = link.gapUnder?.kind === link.kind ? firstRemoved(link).gap : link.gap;
  const canBeTight =
    above.kind === 'heading' || link.kind === 'heading' || (link.kind === 'item' && !/\d/.test(link.marker));
  if (inherited && (canBeTight || hasBlankLine(inherited))) return inherited;
  const isModel = (other: Link) => other.kind === link.kind && other.gapUnder?.kind === 'heading';
  return (above.kind === 'heading' && findLink(walk(chain.top), isModel)?.gap) || lineEnd + lineEnd;
}

/** Writes the chain out. Two blocks that nothing has touched keep the very bytes between them. */
export function render(chain: Chain, changes: readonly Stored[]): string {
  // A stored gap is never shown for review, so it may hold nothing but spacing.
  const allowed = chain.document.syntax === 'hermes' ? /^[ \t\r\n§]*$/ : /^[ \t\r\n]*$/;
  const wished = new Map(
    changes.flatMap((change) =>
      (change.joins ?? [])
        .filter(([, , gap]) => allowed.test(gap))
        .map(([above, below, gap]) => [`${above}>${below}`, restyled(chain, change, gap)] as const),
    ),
  );
  const parts = [chain.document.text.startsWith(BOM) ? BOM : ''];
  for (const link of [...walk(chain.top), chain.bottom]) {
    const above = link.above!;
    const wish = wished.get(`${above.print}>${link.print}`);
    const separates = wish !== undefined && (/[\r\n]/.test(wish) || above === chain.top || link === chain.bottom);
    const stayed = link.gapUnder === above;
    const isUntouched = link.state === 'kept' && above.state === 'kept';
    if (stayed && (!separates || isUntouched || toLineFeeds(wish) === toLineFeeds(link.gap))) parts.push(link.gap);
    else parts.push(separates ? wish : naturalGap(chain, above, link));
    parts.push(link.source);
  }
  return parts.join('');
}
