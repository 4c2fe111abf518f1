import './frame.css';
import { useEffect } from 'react';
import { onEvent } from '../client/client';
import { useQuery } from '../client/query';
import { useRoute } from '../client/router';
import { handleKeyDown, runKeys } from '../ui/shortcuts';
import { ErrorState, Loading } from '../ui/states';
import { toast } from '../ui/toast';
import { Toaster } from '../ui/toaster';
import { Recoverable } from './boundary';
import { Frame } from './frame';
import { screens } from './screens';

const RESTARTED = 'Coppice’s background process stopped, and was started again.';

function Content() {
  const screen = useRoute((route) => route.screen);
  const query = useQuery('memory.state', {});
  const memory = query.data;
  // The screen's code loads while the core is still opening the memory.
  useEffect(() => screens[screen].preload?.(), [screen]);
  // The wizard fills the window, so that it stays mounted when its own work opens a memory.
  if (screen !== 'wizard' && screen !== 'welcome' && memory?.state === 'open') return <Frame memory={memory} />;
  const { Screen } = screen === 'wizard' ? screens.wizard : screens.welcome;
  return (
    <main className="frameless">
      {memory ? (
        <Screen />
      ) : query.error ? (
        <ErrorState failure={query.error} onRetry={query.reload} />
      ) : (
        <Loading query={query} />
      )}
    </main>
  );
}

export function App() {
  useEffect(() => {
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, []);
  useEffect(() => onEvent('restarted', () => toast(RESTARTED, { tone: 'warning', hint: 'Nothing was lost.' })), []);
  useEffect(() => onEvent('shortcut', ({ keys }) => runKeys(keys)), []);
  return (
    <>
      <Recoverable>
        <Content />
      </Recoverable>
      <Toaster />
    </>
  );
}
