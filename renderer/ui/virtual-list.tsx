import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactNode, useCallback, useEffect, useRef } from 'react';

interface VirtualListProps<Item> extends Omit<ComponentProps<'div'>, 'children' | 'ref'> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string;
  /** A guess; rows are measured once drawn. */
  readonly rowHeight?: number;
  /** This row is kept in view. */
  readonly activeIndex?: number;
  /** Called when the last rows come into view, to load more. */
  readonly onEnd?: () => void;
  readonly children: (item: Item, index: number) => ReactNode;
}

/** Draws only the rows in view. It fills a flex column and scrolls by itself. Given a `role`, rows bring their own. */
export function VirtualList<Item>({
  label,
  items,
  keyOf,
  rowHeight = 56,
  activeIndex = -1,
  onEnd,
  children,
  className = '',
  role,
  ...rest
}: VirtualListProps<Item>) {
  const scroller = useRef<HTMLDivElement>(null);
  // A new function here makes the virtualizer measure every row again, and callers pass a new `keyOf` on each render.
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- an item's key depends on the item alone
  const getItemKey = useCallback((index: number) => keyOf(items[index]!), [items]);
  // oxlint-disable-next-line react/incompatible-library -- the React compiler is not in use
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const rows = virtualizer.getVirtualItems();
  const atEnd = rows.at(-1)?.index === items.length - 1;
  useEffect(() => {
    if (activeIndex >= 0) virtualizer.scrollToIndex(activeIndex);
  }, [virtualizer, activeIndex]);
  useEffect(() => {
    if (atEnd) onEnd?.();
  }, [atEnd, onEnd]);
  return (
    <div
      ref={scroller}
      className={`virtual-list ${className}`}
      role={role ?? 'list'}
      aria-label={label}
      tabIndex={0}
      {...rest}
    >
      <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
        {rows.map(({ key, index, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            role={role ? 'presentation' : 'listitem'}
            style={{ position: 'absolute', top: start, width: '100%' }}
          >
            {children(items[index]!, index)}
          </div>
        ))}
      </div>
    </div>
  );
}
