import { fnv1a } from '#shared/hash';
import { PathText } from '../../files/path-text';
import { InlineMarkdown } from '../../ui/markdown';
import { wobble } from '../layout/geometry';
import { Blade } from '../picture/foliage';
import type { LeafLook, Scene } from '../scene';
import { readableRow } from '../wording';
import { EntryList, type RowPlace } from './entry-list';
import { EntryNote } from './garden-list';

interface Props {
  readonly scene: Scene;
  readonly looks: readonly LeafLook[];
  /** The entries that an agent never sees, because they fall past the file's budget. */
  readonly pastCut: ReadonlySet<string>;
  /** Of a skill, whose files are then named. */
  readonly folder?: string;
}

/** One plant laid along a stem, in the file's order, with each entry beside its leaf. */
export function Vine({ scene, looks, pastCut, folder }: Props) {
  function titles({ file, heading, leaf }: LeafLook, { previous }: RowPlace) {
    return (
      <>
        {pastCut.has(leaf.id) && !pastCut.has(previous?.leaf.id ?? '') && (
          <p className="vine-cut">The budget ends here: what follows is cut off</p>
        )}
        {folder && previous?.file !== file && (
          <p className="vine-file">
            <PathText path={file.slice(folder.length + 1)} />
          </p>
        )}
        {(previous?.file !== file || previous.heading !== heading) && (
          <p className="vine-heading">
            <svg width="40" height="34">
              <path d="M9 2C9 20 29 14 29 34" />
            </svg>
            <span className="truncate">{heading}</span>
          </p>
        )}
      </>
    );
  }

  return (
    <EntryList label="Entries of this file" className="vine" looks={looks} rowHeight={40} above={titles}>
      {(look, { next }) => (
        <>
          <span
            className="vine-twig"
            data-last={next?.file !== look.file || next.heading !== look.heading || undefined}
          >
            <svg width="44" height="36" aria-hidden>
              <path className="vine-stalk" d="M1 4Q1 17 9 18" />
              <Blade
                tone={look.tone}
                seed={look.leaf.id}
                transform={`translate(8 18) rotate(${(look.tone === 'withered' ? 112 : 84) + wobble(fnv1a(look.leaf.id), 0) * 12}) scale(1.3)`}
              />
            </svg>
          </span>
          <span className="entry-text">
            <InlineMarkdown text={readableRow(look.leaf.text)} />
            {pastCut.has(look.leaf.id) && <span className="visually-hidden">, past the budget</span>}
          </span>
          <EntryNote scene={scene} look={look} />
        </>
      )}
    </EntryList>
  );
}
