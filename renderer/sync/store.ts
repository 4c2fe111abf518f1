import { create } from 'zustand';
import { exitStatus } from '#shared/errors';
import type { Progress } from '#shared/contract/events';
import type { Input } from '#shared/contract/methods';
import { summariseSync } from '#shared/hosts/sync-wording';
import { call, failureOf } from '../client/client';
import { navigate, useRoute } from '../client/router';
import { toast } from '../ui/toast';

interface SyncStore {
  /** Set while a sync that this window started is running. */
  readonly controller: AbortController | null;
  readonly progress: Progress | undefined;
  readonly run: (input?: Input<'sync.run'>) => Promise<void>;
  readonly cancel: () => void;
}

const show = () => navigate('sync');
const isShown = () => useRoute.getState().screen === 'sync';

function report(error: unknown): void {
  const { code, message, hint } = failureOf(error);
  if (code === 'cancelled') toast('Sync cancelled. Nothing was lost.');
  else if (exitStatus[code] === 3 || code === 'no-remote' || code === 'authentication') show();
  // The sync screen shows the last failure itself.
  else if (!isShown()) toast(message, { hint, tone: 'danger' });
}

export const useSync = create<SyncStore>((set, get) => ({
  controller: null,
  progress: undefined,
  cancel: () => get().controller?.abort(),
  async run(input = {}) {
    if (get().controller) return;
    const controller = new AbortController();
    set({ controller, progress: undefined });
    try {
      const result = await call('sync.run', input, {
        signal: controller.signal,
        onProgress: (progress) => set({ progress }),
      });
      toast(summariseSync(result), { action: result.arrived && !isShown() ? { label: 'Show', run: show } : undefined });
    } catch (error) {
      report(error);
    } finally {
      set({ controller: null, progress: undefined });
    }
  },
}));
