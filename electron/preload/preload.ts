import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, WindowEvent } from '#shared/contract/desktop';
import { CHANNELS } from './channels';

const listeners = new Set<(event: WindowEvent) => void>();
// Electron's own event object leads back to `ipcRenderer`, so the page never gets it.
ipcRenderer.on(CHANNELS.event, (_electronEvent, event: WindowEvent) =>
  listeners.forEach((listener) => listener(event)),
);

contextBridge.exposeInMainWorld('coppice', {
  dispatch: (name, input, call) => ipcRenderer.invoke(CHANNELS.dispatch, name, input, call),
  cancel: (call) => ipcRenderer.send(CHANNELS.cancel, call),
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
} satisfies Bridge);
