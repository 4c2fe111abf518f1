import type { ErrorCode } from '#shared/errors';
import type { SyncState } from '#shared/contract/sync';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';
import { OtherCommits } from './other-commits';
import { RemoteButton } from './remote-dialog';
import { Secrets } from './secrets';
import { useSync } from './store';

const NAMED_FILES = 4;

/** The core's hints name commands. Here a button does the same. */
const hints: Partial<Record<ErrorCode, string>> = {
  'remote-rewritten':
    'Merging loses nothing, but sends the dropped commits back. If they were dropped on purpose, use git.',
};

function WayForward({ code, state }: { readonly code: ErrorCode; readonly state: SyncState }) {
  const run = useSync((store) => store.run);
  if (code === 'authentication' && state.remote?.kind === 'http') return <RemoteButton state={state} asks="token" />;
  if (code === 'no-remote' || code === 'needs-git') return <RemoteButton state={state} />;
  if (code === 'remote-rewritten') return <Button onClick={() => run({ acceptRewrite: true })}>Merge anyway</Button>;
  return <Button onClick={() => run()}>Try again</Button>;
}

export function LastFailure({ state }: { readonly state: SyncState }) {
  if (!state.lastFailure || state.lastFailure.code === 'conflict') return null;
  const { code, message, hint, at } = state.lastFailure;
  if (code === 'secret') return <Secrets />;
  if (code === 'other-commits') return <OtherCommits />;
  return (
    <Notice tone="danger" title={message} actions={<WayForward code={code} state={state} />}>
      {hints[code] ?? hint} Last tried <RelativeTime at={at} />.
    </Notice>
  );
}

export function HeldEdits({ state: { held } }: { readonly state: SyncState }) {
  const run = useSync((store) => store.run);
  if (held.length === 0) return null;
  const actions = (
    <>
      <Button onClick={() => navigate('review')}>Review</Button>
      <Button onClick={() => run({ keepEdits: true })}>Approve them and sync</Button>
    </>
  );
  return (
    <Notice title={`Uncommitted edits in ${plural(held.length, 'file')} stay on this machine`} actions={actions}>
      {held.slice(0, NAMED_FILES).join(', ')}
      {held.length > NAMED_FILES && ` and ${held.length - NAMED_FILES} more`}
    </Notice>
  );
}
