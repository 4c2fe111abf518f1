/** Whether a merge has left its markers in the text. A page about git may quote them in a fence. */
export function hasConflictMarkers(text: string | null): boolean {
  if (!text?.includes('<<<<<<<')) return false;
  const outsideFences = text
    .split(/^[ \t]*(?:```|~~~).*$/m)
    .filter((_, index) => index % 2 === 0)
    .join('\n');
  return /^<{7}( |$)/m.test(outsideFences) && /^>{7}( |$)/m.test(outsideFences);
}
