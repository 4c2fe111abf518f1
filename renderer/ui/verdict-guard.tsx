import { useRef } from 'react';
import { Button, type ButtonProps } from './button';

/** A little longer than the slowest double click that systems allow by default. */
const DOUBLE_CLICK_MS = 600;
const DRIFT_PIXELS = 6;

/** Listens on the window, since the second click lands on whatever has taken the button's place. */
function swallowRepeats(first: MouseEvent): void {
  const guard = new AbortController();
  function check(next: MouseEvent) {
    const drift = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    const isQuick = next.detail > 1 || next.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    if (next.detail === 0 || drift > DRIFT_PIXELS || !isQuick) return guard.abort();
    next.preventDefault();
    next.stopPropagation();
  }
  const options = { capture: true, signal: guard.signal };
  addEventListener('click', check, options);
  // Two clicks with a key between them, such as Escape, are no double click.
  addEventListener('keydown', ({ repeat }) => repeat || guard.abort(), options);
}

/**
 * A button after whose press something else takes its place. A double click does not reach that next thing.
 * `handleKeyDown` does the same for a held key.
 */
export function VerdictButton({ onClick, ...rest }: ButtonProps) {
  return (
    <Button
      {...rest}
      onClick={(event) => {
        // A click that the keyboard made has a count of 0.
        if (event.detail > 0) swallowRepeats(event.nativeEvent);
        onClick?.(event);
      }}
    />
  );
}

/** Gives a function that runs an action, unless the last one that it ran is still under way. */
export function useOneAtATime(): (action: () => Promise<unknown>) => Promise<void> {
  const running = useRef(false);
  return async (action) => {
    if (running.current) return;
    running.current = true;
    await action().finally(() => (running.current = false));
  };
}
