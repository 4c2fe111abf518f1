import type { ItemDetail } from '#shared/contract/journal';
import type { TimelineItem } from '#shared/journal/timeline';
import type { JournalContext } from '#core/model/records/open';

type Detail = Omit<ItemDetail, 'item'>;

/** An item, with the means to read the rest of it when it is opened. */
export interface Listed {
  readonly item: TimelineItem;
  readonly read: () => Detail | Promise<Detail>;
}

export type Lister = (loaded: JournalContext) => Listed[] | Promise<Listed[]>;

/** The labelled values that are known. */
export function factsOf(values: Record<string, string | number | null | undefined | false>): ItemDetail['facts'] {
  return Object.entries(values).flatMap(([label, value]) =>
    value || value === 0 ? [[label, String(value)] as const] : [],
  );
}
