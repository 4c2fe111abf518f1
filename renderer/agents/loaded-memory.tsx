import type { Survey } from '#shared/contract/agents';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';

/** Speaks up where the agents do not load what the person would take them to. */
export function LoadedMemory({ loaded }: Pick<Survey, 'loaded'>) {
  if (!loaded || (loaded.isOpen && !loaded.isDemo)) return null;
  return (
    <Notice
      tone="warning"
      title={
        loaded.isDemo
          ? `Your agents load the demo in ${loaded.folder}, which is invented.`
          : `Your agents load ${loaded.folder}, not the memory that is open.`
      }
      actions={<Button onClick={() => navigate('wizard')}>Choose their memory…</Button>}
    >
      {!loaded.isOpen && 'What you change here does not reach them.'}
    </Notice>
  );
}
