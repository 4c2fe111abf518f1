import { useSyncExternalStore } from 'react';
import { formatDateTime, formatRelative } from './format';

function everyMinute(tick: () => void) {
  const timer = setInterval(tick, 60_000);
  return () => clearInterval(timer);
}

export function RelativeTime({ at }: { readonly at: string }) {
  const text = useSyncExternalStore(everyMinute, () => formatRelative(at));
  return (
    <time dateTime={at} title={formatDateTime(at)}>
      {text}
    </time>
  );
}
