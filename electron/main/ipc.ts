import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import type { Result } from '#shared/errors';
import type { Parcel } from '#shared/contract/parcel';
import { CHANNELS } from '../preload/channels';
import { isAppUrl } from './addresses';
import type { CoreClient } from './core-client';

function isOurPage({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isAppUrl(senderFrame.url);
}

/** Answers the app's own top frame, and nobody else. Inputs are checked by the table that each name belongs to. */
export function answerWindows(
  core: CoreClient,
  desktop: (name: string, input: unknown) => Promise<Result<unknown>>,
): void {
  ipcMain.handle(CHANNELS.dispatch, async (event, name: unknown, input: unknown, call: unknown): Promise<Parcel> => {
    if (!isOurPage(event)) return { error: { code: 'forbidden', message: 'Only Coppice’s own window may call.' } };
    const method = String(name);
    return method.startsWith('desktop.') ? desktop(method, input) : core.dispatch(method, input, String(call));
  });
  ipcMain.on(CHANNELS.cancel, (event, call: unknown) => {
    if (isOurPage(event)) core.cancel(String(call));
  });
}
