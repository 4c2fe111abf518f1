import { BrowserWindow, dialog, shell } from 'electron';
import { type DesktopInput, desktopMethods, type DesktopName, type DesktopOutput } from '#shared/contract/desktop';
import { CoppiceError, type Result } from '#shared/errors';
import type { Call } from '#shared/contract/methods';
import type { Environment } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { log, logFile } from '#core/base/log';
import { setStartAtLogin } from './login-item';
import { locateInMemory, opensAsText } from './memory-path';
import { readPreferences, savePreferences } from './preferences';

type Handlers = { readonly [Name in DesktopName]: (input: DesktopInput<Name>) => Promise<DesktopOutput<Name>> };

async function openFile(file: string): Promise<null> {
  const problem = await shell.openPath(file);
  if (problem) throw new CoppiceError('not-found', `${file} could not be opened: ${problem}`);
  return null;
}

function openLog(environment: Environment): Promise<null> {
  // There is no file until something has been logged.
  log(environment, 'desktop', `Electron ${process.versions.electron} on ${process.platform} ${process.arch}`);
  return openFile(logFile(environment));
}

/** Gives the dispatcher for `desktopMethods`. Like the core's, it never rejects. */
export function desktopDispatcher(environment: Environment, call: Call) {
  const locate = async (file: string) => locateInMemory((await call('memory.state', {})).folder, file);
  const handlers: Handlers = {
    async 'desktop.chooseFolder'({ title }) {
      const { filePaths } = await dialog.showOpenDialog(BrowserWindow.getAllWindows()[0]!, {
        title,
        defaultPath: environment.home,
        properties: ['openDirectory', 'createDirectory', 'showHiddenFiles'],
      });
      return filePaths[0] ?? null;
    },
    async 'desktop.openInEditor'({ file }) {
      const real = await locate(file);
      if (opensAsText(real)) return openFile(real);
      throw new CoppiceError(
        'forbidden',
        `The system might run ${file} instead of showing it.`,
        'Use Reveal in folder.',
      );
    },
    async 'desktop.reveal'({ file }) {
      shell.showItemInFolder(await locate(file));
      return null;
    },
    'desktop.openLog': () => openLog(environment),
    'desktop.preferences': async () => readPreferences(environment),
    async 'desktop.setPreferences'(change) {
      if (change.startAtLogin !== undefined) setStartAtLogin(environment, change.startAtLogin ? 'on' : 'off');
      return savePreferences(environment, change);
    },
  };

  return async (name: string, input: unknown): Promise<Result<unknown>> => {
    try {
      const known = Object.hasOwn(desktopMethods, name) ? (name as DesktopName) : null;
      const parsed = known && desktopMethods[known].input.safeParse(input);
      if (!known || !parsed?.success)
        throw new CoppiceError('usage', `${name} is unknown, or was given the wrong input.`);
      return { value: await handlers[known](parsed.data as never) };
    } catch (error) {
      return { error: describeFailure(environment, error) };
    }
  };
}
