import { isMarkdown } from '#shared/markdown/file-kinds';
import type { CommitPatch, FilePatch, Hunk } from './patch';

/** A header lies between two lines that open with NUL, which neither a message nor a patch line can. */
export const LOG_FORMAT = '%x00%H %at %P%n%an%n%B%n%x00';

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Without renames, `diff --git` names the same path twice, so its first half is the path. */
function pathOf(names: string): string {
  const half = names.slice(0, (names.length - 1) / 2);
  if (!half.startsWith('"')) return half.slice('a/'.length);
  return half
    .slice('"a/'.length, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/** Reads the output of `git log -p`, in whatever pieces it arrives. */
export class LogParser {
  private unfinished = '';
  private finished: CommitPatch[] = [];
  private header: string[] | null = null;
  private commit: CommitPatch | null = null;
  private file: FilePatch | null = null;
  private wantsLines = false;
  private hunk: Hunk | null = null;
  private above: string | null = null;
  /** Zero until the file's first `@@` line. */
  private oldLine = 0;
  private newLine = 0;

  /** Gives the commits that this piece completes. */
  push(piece: string): CommitPatch[] {
    const lines = piece.split('\n');
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    for (const line of lines) this.readLine(line);
    return this.finished.splice(0);
  }

  end(): CommitPatch[] {
    const last = this.push('\n');
    return this.commit ? [...last, this.commit] : last;
  }

  private readLine(line: string): void {
    if (line.startsWith('\0'))
      return this.header ? this.startCommit(this.header) : void (this.header = [line.slice(1)]);
    if (this.header) return void this.header.push(line);
    if (line.startsWith('diff --git ')) return this.startFile(pathOf(line.slice('diff --git '.length)));
    if (!this.file) return;
    if (line.startsWith('new file mode')) this.file.change = 'added';
    else if (line.startsWith('deleted file mode')) this.file.change = 'deleted';
    else if (!this.wantsLines) return;
    else if (line.startsWith('@@ ')) this.startHunk(line);
    else if (this.oldLine > 0) this.readChange(line);
  }

  private startCommit([first = '', author = '', ...message]: string[]): void {
    if (this.commit) this.finished.push(this.commit);
    const [oid = '', time, ...parents] = first.trim().split(' ');
    this.commit = { oid, parents, time: Number(time) || 0, author, message: message.join('\n').trim(), files: [] };
    this.header = this.file = null;
  }

  private startFile(path: string): void {
    this.file = { path, change: 'modified', hunks: [] };
    this.commit?.files.push(this.file);
    this.wantsLines = isMarkdown(path);
    this.oldLine = 0;
  }

  private startHunk(line: string): void {
    const [, oldLine, newLine] = /^@@ -(\d+)\S* \+(\d+)/.exec(line)!;
    this.oldLine = Number(oldLine) || 1;
    this.newLine = Number(newLine) || 1;
    this.hunk = this.above = null;
  }

  private readChange(line: string): void {
    const sign = line[0];
    if (sign === ' ') {
      this.above = line.slice(1);
      this.hunk = null;
    } else if (sign === '+' || sign === '-') {
      if (!this.hunk) {
        this.hunk = { above: this.above, oldLine: this.oldLine, newLine: this.newLine, removed: [], added: [] };
        this.file!.hunks.push(this.hunk);
      }
      (sign === '+' ? this.hunk.added : this.hunk.removed).push(line.slice(1));
    }
    if (sign === ' ' || sign === '-') this.oldLine++;
    if (sign === ' ' || sign === '+') this.newLine++;
  }
}
