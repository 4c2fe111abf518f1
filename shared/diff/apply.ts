import { syntaxOf } from '../markdown/dialect';
import type { BlockKind, Syntax } from '../markdown/document';
import { markerOf, textOf } from '../markdown/lines';
import { parseDocument } from '../markdown/parse';
import { type Chain, chainOf, findLink, insertBelow, type Link, newLink, unlink, walk } from './chain';
import { type Change, fingerprint, keyOf } from './change';
import { takeLayout } from './layout';
import { findHeading, spotFor, successorOf } from './placement';
import { render, restyled } from './spacing';

export interface Outcome {
  /** `already`: the file is as the change would leave it. `outdated`: its target has changed, and nothing was done. */
  readonly state: 'applied' | 'already' | 'outdated';
  /** For an outdated change, what its target seems to have become. */
  readonly current?: string | null;
  /** The texts of the blocks next to it. */
  readonly above?: string;
  readonly below?: string;
}

export interface Applied {
  /** Null if there is no such file afterwards. */
  readonly text: string | null;
  /** One for each change, in their order. */
  readonly outcomes: readonly Outcome[];
}

const hasMarker = (link: Link | null) => link?.kind === 'item' && /\s$/.test(link.marker);

/** The marker that carries on the list at this spot, or failing that the file's habit. */
function markerAt(chain: Chain, above: Link): string {
  if (hasMarker(above))
    return above.marker.replace(/\d+/, (number) =>
      above.above?.marker === above.marker ? number : String(Number(number) + 1),
    );
  if (hasMarker(above.below)) return above.below!.marker;
  return findLink(walk(chain.top), (link) => hasMarker(link) && !/\d/.test(link.marker))?.marker ?? '- ';
}

function contentOf(
  chain: Chain,
  change: Pick<Change, 'kind' | 'after' | 'source' | 'mixedLineEnds'>,
  marker: () => string,
) {
  const kind = change.kind as BlockKind;
  const text = change.after!;
  const ownMarker = kind === 'item' ? markerOf(change.source ?? '') : '';
  const isFaithful = change.source !== undefined && textOf(change.source, ownMarker) === text;
  const used = isFaithful ? ownMarker : kind === 'item' ? marker() : '';
  // Later lines must reach the item's own indent, or they would start another block.
  const hanging =
    used && /\n(?![ \t\n])/.test(text) ? text.replace(/\n(?!\n)/g, `\n${used.replace(/\S/g, ' ')}`) : text;
  const source = isFaithful
    ? restyled(chain, change, change.source!)
    : (used + hanging).replaceAll('\n', chain.document.lineEnd);
  const title = kind === 'heading' ? parseDocument(text, 'markdown').blocks[0]?.heading?.title : undefined;
  return { kind, text, source, title, marker: used, print: fingerprint(keyOf(kind, text)) };
}

function copiesOf(chain: Chain, change: Change, text: string): readonly Link[] {
  return chain.original.get(fingerprint(keyOf(change.kind, text))) ?? [];
}

const isThere = (text: string) => (link: Link | undefined) => link?.state === 'kept' && link.text === text;
const applied = (link: Link): Outcome => ({
  state: 'applied',
  above: link.above?.text || undefined,
  below: link.below?.text || undefined,
});

function rewrite(chain: Chain, change: Change): Outcome {
  const copies = copiesOf(chain, change, change.before!);
  const meant = copies[change.place?.occurrence ?? 0];
  // With one copy fewer than there was, the removal of a repeat has been done, and must not take the last one.
  if (!meant && copies.length && change.after === null) return { state: 'already' };
  const link = [meant, ...copies].find(isThere(change.before!));
  if (!link) {
    if (change.after !== null && copiesOf(chain, change, change.after).length) return { state: 'already' };
    const current = successorOf(chain, change)?.text ?? null;
    return current === null && change.after === null ? { state: 'already' } : { state: 'outdated', current };
  }
  const marker = () => (hasMarker(link) ? link.marker : markerAt(chain, link.above!));
  if (change.after === null) unlink(link);
  else Object.assign(link, contentOf(chain, change, marker), { state: 'replaced' });
  return applied(link);
}

function add(chain: Chain, change: Change): Outcome {
  const place = change.place ?? { headings: [], occurrence: 0, previous: [], next: [] };
  const copies = copiesOf(chain, change, change.after!);
  if (copies.filter(isThere(change.after!)).length > place.occurrence) return { state: 'already' };
  // What was pruned meanwhile must not come back as the second half of a move.
  if (change.moved && !copies.some((link) => link.state === 'removed' || link.state === 'replaced'))
    return { state: 'already' };
  if (change.kind === 'front-matter' && chain.top.below?.kind === 'front-matter')
    return { state: 'outdated', current: chain.top.below.text };

  const title = place.headings.at(-1);
  if (place.opensHeading && title && !findHeading(chain, title)) {
    const heading = contentOf(chain, { kind: 'heading', after: `## ${title}` }, () => '');
    insertBelow(chain.bottom.above!, newLink({ ...heading, state: 'added' }));
  }
  const spot = spotFor(chain, place, change.kind as BlockKind);
  const link = insertBelow(spot, newLink({ ...contentOf(chain, change, () => markerAt(chain, spot)), state: 'added' }));
  chain.lastAdded = { place, link };
  return applied(link);
}

/** A Hermes file that is down to one entry has no `§` left, so the changes have a say. */
function syntaxFor(file: string, text: string, changes: readonly Change[]): Syntax {
  return changes.some(({ kind }) => kind === 'chunk') && !/^\s*(#|[-*] )/.test(text) ? 'hermes' : syntaxOf(file, text);
}

/**
 * Applies one file's changes to its text as it is now, which may be newer than they are. Every byte outside the
 * changed blocks stays, and a change whose target is gone is reported and left out.
 */
export function applyChanges(file: string, text: string | null, changes: readonly Change[], known?: Syntax): Applied {
  const outcomes: Outcome[] = [];
  const each = (test: (change: Change) => boolean, apply: (change: Change) => Outcome) =>
    changes.forEach((change, index) => {
      if (!outcomes[index] && test(change)) outcomes[index] = apply(change);
    });
  each(
    ({ kind }) => kind === 'file',
    ({ before, after }) => {
      if (text !== before) return text === after ? { state: 'already' } : { state: 'outdated', current: text };
      text = after;
      return { state: 'applied' };
    },
  );
  if (changes.every(({ kind }) => kind === 'file')) return { text, outcomes };

  const syntax = known ?? syntaxFor(file, text ?? '', changes);
  const chain = chainOf(parseDocument(text ?? '', syntax));
  each(
    ({ kind, before }) => kind !== 'layout' && before !== null,
    (change) => rewrite(chain, change),
  );
  each(
    ({ kind, after }) => kind !== 'layout' && after !== null,
    (change) => add(chain, change),
  );
  const done = changes.filter((change, index) => change.kind !== 'file' && outcomes[index]?.state === 'applied');
  if (done.length) text = render(chain, done);
  each(
    () => true,
    ({ source }) => {
      const previous = text;
      if (source !== undefined && text !== null)
        text = takeLayout(parseDocument(text, syntax), parseDocument(source, syntax));
      return { state: text === previous ? 'already' : 'applied' };
    },
  );
  return { text, outcomes };
}
