/** One file's part in a commit. */
export interface Change {
  /** Null for what is not committed, or where the output names no commit. */
  readonly commit: string | null;
  /** Git's letter: `A`dded, `D`eleted, `M`odified, `R`enamed. */
  readonly status: string;
  readonly file: string;
  /** Its name afterwards. */
  readonly to: string;
  /** The ids of its content; null on the side where there is none. */
  readonly before: string | null;
  readonly after: string | null;
}

const present = (id = '') => (/[^0]/.test(id) ? id : null);

/** Reads what git prints under `-z --raw`, with each commit's id alone before its changes. */
export function readChanges(output: Buffer): Change[] {
  const fields = output.toString().split('\0');
  const changes: Change[] = [];
  let commit: string | null = null;
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]!.trim();
    if (!field.startsWith(':')) {
      commit = field || commit;
      continue;
    }
    const [, , before, after, [status = ''] = ''] = field.split(' ');
    const file = fields[++at]!;
    const to = /[RC]/.test(status) ? fields[++at]! : file;
    changes.push({ commit, status, file, to, before: present(before), after: present(after) });
  }
  return changes;
}

/** The options under which `git log` prints that. */
export const RAW_LOG = ['log', '-z', '--raw', '--no-abbrev', '--format=%H'];
