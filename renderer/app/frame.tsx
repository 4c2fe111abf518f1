import { useEffect, useState } from 'react';
import type { OpenMemory } from '#shared/contract/memory';
import { destinations } from '#shared/contract/navigation';
import { navigate, useRoute } from '../client/router';
import { QuickAdd } from '../review/quick-add';
import { Palette } from '../search/palette';
import { useShortcuts } from '../ui/shortcuts';
import { undo } from '../ui/toast';
import { Banners } from './banners';
import { Part, Recoverable } from './boundary';
import { screens } from './screens';
import { ShortcutSheet } from './shortcut-sheet';
import { noteShownMemory } from '../client/shown-memory';
import { Sidebar } from './sidebar';

/** The window around an open memory. Unlike screens, its parts are not deferred: their keys must work once it shows. */
export function Frame({ memory }: { readonly memory: OpenMemory }) {
  const screen = useRoute((route) => route.screen);
  const [showsKeys, setShowsKeys] = useState(false);
  useEffect(() => noteShownMemory(memory.folder), [memory.folder]);
  useShortcuts(
    'Go to',
    destinations.map(({ screen, label, keys }) => ({ label, keys, run: () => navigate(screen) })),
  );
  useShortcuts('Everywhere', [
    { label: 'Undo the last action', keys: 'mod+z', inFields: false, run: () => undo() },
    { label: 'Back', keys: 'mod+[', palette: false, run: () => history.back() },
    { label: 'Forward', keys: 'mod+]', palette: false, run: () => history.forward() },
    { label: 'Keyboard shortcuts', keys: '?', run: () => setShowsKeys(true) },
    { label: 'Open another memory', keys: 'mod+o', run: () => navigate('welcome') },
    { label: 'Show the summary', run: () => navigate('summary') },
    { label: 'Set up this machine', run: () => navigate('wizard') },
  ]);
  const { Screen } = screens[screen];
  return (
    <div className="frame">
      <Sidebar memory={memory} />
      <main tabIndex={-1}>
        <Banners memory={memory} />
        <div className="frame-screen">
          <Recoverable key={screen}>
            <Screen />
          </Recoverable>
        </div>
      </main>
      <Part>
        <Palette />
      </Part>
      <Part>
        <QuickAdd />
      </Part>
      {showsKeys && <ShortcutSheet onClose={() => setShowsKeys(false)} />}
    </div>
  );
}
