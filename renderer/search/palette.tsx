import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { navigate, useRoute } from '../client/router';
import { setRecording } from '../decisions/store';
import { type Command, useCommands, useShortcuts } from '../ui/shortcuts';
import { Finder } from './finder';
import './search.css';

interface Opening {
  readonly commands: readonly Command[];
  readonly opener: HTMLElement | null;
}

function recordDecision(): void {
  navigate('decisions');
  setRecording({});
}

/** Searches everything and runs commands. */
export function Palette() {
  const [opening, setOpening] = useState<Opening | null>(null);
  const screen = useRoute((route) => route.screen);
  const commands = useCommands();
  const open = () => setOpening({ commands, opener: document.activeElement as HTMLElement | null });
  useShortcuts('Everywhere', [
    { label: 'Search and run commands', keys: 'mod+k', palette: false, run: open },
    { label: 'Record a decision', enabled: screen !== 'decisions', run: recordDecision },
  ]);
  if (!opening) return null;

  const close = () => setOpening(null);
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay">
          <Dialog.Content
            className="dialog palette"
            aria-describedby={undefined}
            onKeyDown={(event) => {
              if (event.key !== 'k' || !(event.metaKey || event.ctrlKey)) return;
              event.preventDefault();
              close();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (document.activeElement === document.body) opening.opener?.focus();
            }}
          >
            <Dialog.Title className="visually-hidden">Search</Dialog.Title>
            <Finder commands={opening.commands} onClose={close} />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
