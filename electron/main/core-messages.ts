import type { Result } from '#shared/contract/errors';
import type { CoreEvent } from '#shared/contract/events';

export type ToCore =
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly input: unknown }
  | { readonly kind: 'cancel'; readonly id: string }
  | { readonly kind: 'close' };

export type FromCore =
  | { readonly kind: 'result'; readonly id: string; readonly result: Result<unknown> }
  | { readonly kind: 'event'; readonly event: CoreEvent };

export interface CoreStart {
  readonly folder: string | undefined;
  /** The app's own program. In a utility process `process.execPath` may be a helper's. */
  readonly executable: string;
}
