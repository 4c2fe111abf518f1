import type { CoreEvent } from '#shared/contract/events';
import type { Parcel } from '#shared/contract/parcel';

export type ToCore =
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly input: unknown }
  | { readonly kind: 'cancel'; readonly id: string }
  | { readonly kind: 'close' };

export type FromCore =
  | { readonly kind: 'result'; readonly id: string; readonly result: Parcel }
  | { readonly kind: 'event'; readonly event: CoreEvent };

export interface CoreStart {
  readonly folder: string | undefined;
  /** The app's own program. In a utility process `process.execPath` may be a helper's. */
  readonly executable: string;
  /** The window is about to ask for the garden. */
  readonly showsGarden: boolean;
}
