/** Quotes a word for `Exec`, which is unescaped twice: as a string of the file, then as a command line. */
function execWord(word: string): string {
  return `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')
    .replaceAll('\n', '\\n')}"`;
}

/** The freedesktop.org file that starts a command at login. */
export function autostartEntry(command: readonly string[]): string {
  return `[Desktop Entry]\nType=Application\nName=Coppice\nExec=${command.map(execWord).join(' ')}\n`;
}
