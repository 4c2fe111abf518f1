import type { ComponentProps } from 'react';
import { callDesktop, isDesktop } from '../client/client';
import { Button } from './button';
import { TextField } from './fields';
import { toastFailure } from './toast';

/** A path to type and, on the desktop, the system's dialog to pick it with. */
export function FolderField(props: ComponentProps<typeof TextField>) {
  const choose = async () => {
    const folder = await callDesktop('desktop.chooseFolder', { title: props.label }).catch(toastFailure);
    if (folder) props.onChange(folder);
  };
  return (
    <div className="folder-field" data-labelled={!props.hideLabel}>
      <TextField spellCheck={false} className="grow" {...props} />
      {isDesktop && <Button onClick={choose}>Browse…</Button>}
    </div>
  );
}
