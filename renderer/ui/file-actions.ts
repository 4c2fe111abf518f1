import { ClipboardCopy, FolderOpen, SquareArrowOutUpRight } from 'lucide-react';
import { callDesktop, isDesktop } from '../client/client';
import type { MenuItem } from './menu';
import { toast, toastFailure } from './toast';

export function copyText(text: string): Promise<void> {
  return navigator.clipboard.writeText(text).then(() => toast('Copied'), toastFailure);
}

/** Menu items that take a file of the memory to other programs, as far as this host can. */
export function fileActions(file: string): MenuItem[] {
  const copy = { label: 'Copy path', icon: ClipboardCopy, run: () => copyText(file) };
  if (!isDesktop) return [copy];
  return [
    {
      label: 'Open in editor',
      icon: SquareArrowOutUpRight,
      run: () => callDesktop('desktop.openInEditor', { file }).catch(toastFailure),
    },
    {
      label: 'Reveal in folder',
      icon: FolderOpen,
      run: () => callDesktop('desktop.reveal', { file }).catch(toastFailure),
    },
    copy,
  ];
}
