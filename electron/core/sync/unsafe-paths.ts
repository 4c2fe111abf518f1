/** Code points that HFS+ ignores in names. */
const IGNORED = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g;
/** `.git` as Windows also spells it: by its short name, with trailing dots or spaces, or with a stream's name. */
const GIT_FOLDER = /^(\.git|git~1)[. ]*(:|$)/i;

/** Whether writing this path of a tree could, on some system, land outside the working files or inside `.git`. */
export function isUnsafePath(file: string): boolean {
  return file
    .split(/[/\\]/)
    .some((name) => ['', '.', '..'].includes(name) || GIT_FOLDER.test(name.replace(IGNORED, '')));
}
