// Where things are stored in a memory. Paths are relative to it, with `/`. Hooks read this, so it loads no schema.
import { isJournal } from '../markdown/file-kinds';

/** Only a change that older releases would misread raises this. */
export const FORMAT_VERSION = 1;

export const OWN_FOLDER = '.coppice';
export const CONFIG_FILE = `${OWN_FOLDER}/config.json`;
export const IGNORE_FILE = `${OWN_FOLDER}/.ignore`;
export const LEDGER = `${OWN_FOLDER}/ledger`;
export const PROPOSALS = `${OWN_FOLDER}/proposals`;
export const CRYSTALS_FOLDER = '.agent-crystals';
export const HANDOFFS = `${CRYSTALS_FOLDER}/handoffs`;

/** Folders of write-once records, which have readers of their own. */
export const RECORD_FOLDERS = [
  LEDGER,
  PROPOSALS,
  ...['checkpoints', 'sessions', 'annotations'].map((name) => `${CRYSTALS_FOLDER}/${name}`),
];

export const isRecordFolder = (folder: string) => RECORD_FOLDERS.includes(folder);

/** Whether a path is the folder or lies below it, where both are relative to the memory. */
export const isUnder = (path: string, folder: string) => `${path}/`.startsWith(`${folder}/`);

export const isOwnFile = (path: string) => isUnder(path, OWN_FOLDER);

/** Proposals and ledger events. */
export const isWriteOnce = (path: string) => path.startsWith(`${PROPOSALS}/`) || path.startsWith(`${LEDGER}/`);

/** Whether a change to the file must pass through review. */
export const isGuarded = (path: string) => !isJournal(path) && !isWriteOnce(path) && path !== IGNORE_FILE;
