import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { VirtualList } from './virtual-list';
import './pick-list.css';

interface PickListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string;
  /** Rows that follow each other with the same group stand under one heading. */
  readonly groupOf?: (item: Item) => string;
  readonly picked: string | undefined;
  readonly onPick: (key: string) => void;
  readonly rowHeight: number;
  readonly children: (item: Item) => ReactNode;
}

/** The left half of a list-and-detail screen: one tab stop, moved through with the arrow keys. */
export function PickList<Item>({ items, keyOf, groupOf, picked, onPick, children, ...list }: PickListProps<Item>) {
  const id = useId();
  const active = items.findIndex((item) => keyOf(item) === picked);
  function move(event: KeyboardEvent) {
    const to = { ArrowDown: active + 1, ArrowUp: active - 1, Home: 0, End: items.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const item = items[to];
    if (item) onPick(keyOf(item));
  }
  return (
    <VirtualList
      {...list}
      role="listbox"
      className="pick-list"
      items={items}
      keyOf={keyOf}
      activeIndex={active}
      aria-activedescendant={active < 0 ? undefined : `${id}${active}`}
      onKeyDown={move}
    >
      {(item, index) => {
        const group = groupOf?.(item);
        const opensGroup = group && (index === 0 || groupOf?.(items[index - 1]!) !== group);
        return (
          <>
            {opensGroup && (
              <div className="pick-group eyebrow truncate" aria-hidden>
                {group}
              </div>
            )}
            <div
              id={`${id}${index}`}
              className="pick-row"
              role="option"
              aria-selected={index === active}
              onClick={() => onPick(keyOf(item))}
            >
              {children(item)}
            </div>
          </>
        );
      }}
    </VirtualList>
  );
}
