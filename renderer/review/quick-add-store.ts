import { create } from 'zustand';

/** The text and the file outlast the box, so closing it by mistake loses nothing. */
export const useQuickAdd = create(() => ({ open: false, text: '', file: '' }));

export function openQuickAdd(): void {
  useQuickAdd.setState({ open: true });
}
