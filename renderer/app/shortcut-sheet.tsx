import { Dialog } from '../ui/dialog';
import { describeKeys } from '../ui/key-names';
import { useOrderedCommands } from '../ui/shortcuts';

/** Lists the keys that are bound just now, the screen's own first. */
export function ShortcutSheet({ onClose }: { readonly onClose: () => void }) {
  const commands = useOrderedCommands().filter(({ keys, scope }) => keys.length > 0 && !scope);
  const groups = [...new Set(commands.map(({ group }) => group))].reverse();
  return (
    <Dialog
      title="Keyboard shortcuts"
      size="wide"
      onClose={onClose}
      shortcuts={[{ keys: '?', label: 'Close', run: onClose }]}
    >
      <div className="shortcut-sheet">
        {groups.map((name) => (
          <section key={name}>
            <h3 className="eyebrow">{name}</h3>
            <dl>
              {commands
                .filter(({ group }) => group === name)
                .map(({ id, label, keys }) => (
                  <div key={id} className="row">
                    <dt className="grow">{label}</dt>
                    <dd className="row">
                      {keys.map((each) => (
                        <kbd key={each}>{describeKeys(each)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
