import { Check } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useState } from 'react';
import { VirtualList } from '../../ui/virtual-list';
import type { LeafLook } from '../scene';
import { addToBasket, clickLeaf, select, toggleInBasket, useGarden } from '../store';
import { TONE_NAMES } from '../tone';
import { placeOf } from '../wording';

const PAGE = 10;

export interface RowPlace {
  /** The entry above it in the list. */
  readonly previous: LeafLook | undefined;
  readonly next: LeafLook | undefined;
  readonly index: number;
}

interface Props {
  readonly label: string;
  readonly className: string;
  readonly looks: readonly LeafLook[];
  readonly rowHeight: number;
  /** Titles that go above a row. Screen readers get the same from each row's description. */
  readonly above: (look: LeafLook, place: RowPlace) => ReactNode;
  readonly children: (look: LeafLook, place: RowPlace) => ReactNode;
}

/** Entries as a list box: the arrows move the inspector's entry, and the selection is the basket. */
export function EntryList({ label, className, looks, rowHeight, above, children }: Props) {
  const prefix = useId();
  const selected = useGarden((state) => state.selected);
  const basket = useGarden((state) => state.basket);
  const active = useMemo(() => looks.findIndex(({ leaf }) => leaf.id === selected), [looks, selected]);

  // After an entry is pruned, the arrows go on from where it was.
  const [last, setLast] = useState(0);
  if (active >= 0 && active !== last) setLast(active);

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowDown: active < 0 ? last : active + 1,
      ArrowUp: last - 1,
      PageDown: last + PAGE,
      PageUp: last - PAGE,
      Home: 0,
      End: looks.length - 1,
    };
    const target = targets[event.key];
    if (target !== undefined) {
      const next = Math.max(0, Math.min(looks.length - 1, target));
      const passed = looks.slice(Math.min(last, next), Math.max(last, next) + 1);
      if (event.shiftKey) addToBasket(passed.map(({ leaf }) => leaf.id));
      select(looks[next]?.leaf.id ?? null);
    } else if (event.key === ' ' && selected) toggleInBasket(selected);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey)) addToBasket(looks.map(({ leaf }) => leaf.id));
    else return;
    event.preventDefault();
  }

  return (
    <VirtualList
      className={`entry-list ${className}`}
      role="listbox"
      label={label}
      aria-multiselectable
      aria-activedescendant={active >= 0 ? prefix + selected : undefined}
      items={looks}
      keyOf={({ leaf }) => leaf.id}
      rowHeight={rowHeight}
      activeIndex={active}
      onKeyDown={onKeyDown}
    >
      {(look, index) => {
        const { id } = look.leaf;
        const place = { previous: looks[index - 1], next: looks[index + 1], index };
        return (
          <>
            <div aria-hidden>{above(look, place)}</div>
            <div
              id={prefix + id}
              className="entry-row"
              role="option"
              aria-selected={basket.has(id)}
              aria-posinset={index + 1}
              aria-setsize={looks.length}
              data-active={index === active || undefined}
              onClick={(event) => clickLeaf(id, event)}
            >
              {children(look, place)}
              <span className="visually-hidden">{`, ${TONE_NAMES[look.tone]}, in ${placeOf(look.file, look.heading)}`}</span>
              <span
                className="entry-tick"
                title={basket.has(id) ? 'Take out of the basket' : 'Put in the basket'}
                onClick={(event) => {
                  event.stopPropagation();
                  toggleInBasket(id);
                }}
              >
                <Check />
              </span>
            </div>
          </>
        );
      }}
    </VirtualList>
  );
}
