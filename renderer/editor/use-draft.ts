import { useEffect, useMemo, useState } from 'react';
import type { Draft, DraftSubject } from '#shared/contract/files';
import { call } from '../client/client';
import { toastFailure } from '../ui/toast';

const PAUSE = 300;

function createKeeper(subject: DraftSubject) {
  let waiting: { readonly draft: Draft | null } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // One at a time, so that a late save cannot bring back a draft that was dropped.
  let sent: Promise<unknown> = Promise.resolve();
  function flush() {
    clearTimeout(timer);
    timer = undefined;
    const next = waiting;
    waiting = undefined;
    if (next) sent = sent.then(() => call('files.keepDraft', { subject, ...next })).catch(toastFailure);
    return sent;
  }
  return {
    flush,
    keep(draft: Draft) {
      waiting = { draft };
      timer ??= setTimeout(flush, PAUSE);
    },
    drop() {
      waiting = { draft: null };
      return flush();
    },
  };
}

/** Unsaved text, kept on this machine. `found` is what an earlier run left: undefined while it is being looked up. */
export function useDraft(kind: DraftSubject['kind'], name: string) {
  const [found, setFound] = useState<Draft | null>();
  const keeper = useMemo(() => createKeeper({ kind, name }), [kind, name]);
  useEffect(() => {
    call('files.draft', { subject: { kind, name } }).then(setFound, () => setFound(null));
    addEventListener('blur', keeper.flush);
    addEventListener('pagehide', keeper.flush);
    return () => {
      removeEventListener('blur', keeper.flush);
      removeEventListener('pagehide', keeper.flush);
      void keeper.flush();
    };
  }, [kind, name, keeper]);
  return { found, keep: keeper.keep, drop: keeper.drop };
}

/** The text of a field, which is there again when its dialog is next opened, until `drop` says that it has been used. */
export function useKeptText(name: string, initial = '') {
  const draft = useDraft('field', name);
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? draft.found?.text ?? initial,
    onChange: (text: string) => {
      setTyped(text);
      draft.keep({ base: initial, text });
    },
    drop: draft.drop,
  };
}
