import { describeKeys } from './key-names';

/** A key hint. Screen readers get the keys from the shortcut sheet, so it stays out of a control's name. */
export function Keys({ keys }: { readonly keys: string }) {
  return (
    <kbd className="keys" aria-hidden>
      {describeKeys(keys)}
    </kbd>
  );
}
