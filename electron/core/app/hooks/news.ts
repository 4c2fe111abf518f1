/** The lines of `text` that `other` lacks. */
export function linesMissingFrom(other: string, text: string): string[] {
  const known = new Set(other.split('\n'));
  return text.split('\n').filter((line) => line.trim() !== '' && !known.has(line));
}

/** Tells an agent that has loaded one brief how a later one differs. */
export function briefChanges(loaded: string, current: string): string {
  if (loaded === current) return '';
  const [added, removed] = [linesMissingFrom(loaded, current), linesMissingFrom(current, loaded)];
  return [
    ...(added.length > 0 ? ['New in the shared memory since your instructions were loaded:', ...added] : []),
    // Retired text is not quoted: it may have been taken out because no agent should read it.
    ...(removed.length > 0
      ? ['Some lines of the shared memory have been retired. Use the `read` tool to see what holds now.']
      : []),
  ].join('\n');
}
