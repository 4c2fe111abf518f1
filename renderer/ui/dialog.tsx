import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useId, useState } from 'react';
import { Button, type ButtonProps, IconButton } from './button';
import { VerdictButton } from './verdict-guard';
import { ScrollArea } from './scroll-area';
import { type Shortcut, ShortcutScope, useShortcuts } from './shortcuts';

interface DialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly size?: 'normal' | 'wide';
  /** Work is under way that closing would end. */
  readonly isBusy?: boolean;
  readonly onClose: () => void;
  /** With this the dialog is a form: Enter in a field, Ctrl or Cmd with Enter, or a submit button calls it. */
  readonly onSubmit?: () => unknown;
  readonly shortcuts?: readonly Shortcut[];
  /** Ends the footer with Cancel and this submit button. */
  readonly submit?: Pick<ButtonProps, 'keys' | 'busy' | 'disabled'> & { readonly label: string };
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

function DialogShortcuts({ title, shortcuts = [], onSubmit }: Pick<DialogProps, 'title' | 'shortcuts' | 'onSubmit'>) {
  useShortcuts(title, onSubmit ? [{ keys: 'mod+enter', label: 'Submit', run: onSubmit }, ...shortcuts] : shortcuts);
  return null;
}

/** Open for as long as it is mounted. It takes the focus, silences the screen's shortcuts, and gives both back. */
export function Dialog(props: DialogProps) {
  const { title, description, size, isBusy, onClose, onSubmit, shortcuts, submit, footer, children } = props;
  const scope = useId();
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const Frame = onSubmit ? 'form' : 'div';
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="overlay">
          <Radix.Content
            className="dialog"
            data-size={size}
            data-scope={scope}
            {...(!description && { 'aria-describedby': undefined })}
            onInteractOutside={(event) => {
              // A stray click must not throw away what was typed, or work that is under way.
              if (onSubmit || isBusy || (event.target as Element).closest('.toasts')) event.preventDefault();
            }}
            onOpenAutoFocus={(event) => {
              const content = event.target as HTMLElement;
              if (content.querySelector(':is(button, input, select, textarea, [tabindex]):not(.dialog-close)')) return;
              // A ring round Close would draw the eye from a dialog that is only there to be read.
              event.preventDefault();
              content.focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (document.activeElement === document.body) opener?.focus();
            }}
          >
            <ShortcutScope value={scope}>
              <DialogShortcuts title={title} shortcuts={shortcuts} onSubmit={onSubmit} />
              <div className="dialog-header">
                <Radix.Title>{title}</Radix.Title>
                {description && <Radix.Description className="muted">{description}</Radix.Description>}
              </div>
              <Frame
                style={{ display: 'contents' }}
                onSubmit={(event) => {
                  event.preventDefault();
                  event.stopPropagation();
                  onSubmit?.();
                }}
              >
                <ScrollArea className="dialog-body stack">{children}</ScrollArea>
                {(footer || submit) && (
                  <div className="dialog-footer row">
                    {footer}
                    {submit && (
                      <>
                        <Button onClick={onClose}>Cancel</Button>
                        <VerdictButton
                          type="submit"
                          variant="primary"
                          keys={submit.keys}
                          busy={submit.busy}
                          disabled={submit.disabled}
                        >
                          {submit.label}
                        </VerdictButton>
                      </>
                    )}
                  </div>
                )}
              </Frame>
              <IconButton className="dialog-close" size="small" icon={X} label="Close" onClick={onClose} />
            </ShortcutScope>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
