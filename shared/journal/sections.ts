/** The format's sections, in the order that it requires. */
export const sectionNames = [
  'Header',
  'Current Focus',
  'Durable Framing',
  'Checkpoint Trail',
  'Continuity Tail',
  'Topics',
  'Relation Hints',
  'Session Provenance',
  'Decisions',
  'Findings',
  'Reality Checks',
  'Artifacts Changed',
  'Tests And Verification',
  'Open Loops',
  'Memory Candidates',
  'Next Actions',
  'Resume Prompt',
] as const;

export type SectionName = (typeof sectionNames)[number];

export interface Section {
  readonly name: string;
  /** The number of the first line of `lines`, starting at 1. */
  readonly line: number;
  readonly lines: readonly string[];
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** Splits at every line that opens with `marker` and a space. Like the format's own tool, it ignores fences. */
export function splitSections(lines: readonly string[], marker: '##' | '###', firstLine = 1): Section[] {
  const sections: { name: string; line: number; lines: string[] }[] = [];
  lines.forEach((line, index) => {
    const name = line.startsWith(marker) && /\s/.test(line.charAt(marker.length)) && line.slice(marker.length).trim();
    if (name) sections.push({ name, line: firstLine + index + 1, lines: [] });
    else sections.at(-1)?.lines.push(line);
  });
  return sections;
}

/** The first value of a `- Label: value` line. */
export function labelIn(lines: readonly string[], label: string): string | null {
  const opening = `${label.toLowerCase()}:`;
  for (const line of lines) {
    const item = /^[-*+][ \t]/.test(line) ? line.slice(2).trimStart() : '';
    const value = item.slice(0, opening.length).toLowerCase() === opening && item.slice(opening.length).trim();
    if (value) return value;
  }
  return null;
}

/** Whether the format's validator takes a section's text for empty. */
export function isBlank(text: string): boolean {
  const parts = text.split('```');
  const prose = parts.filter((_, index) => index % 2 === 0 || index === parts.length - 1).join('');
  const rest = linesOf(prose)
    .map((line) => line.replace(/^[-*\d.\s]+/, ''))
    .join(' ')
    .trim();
  return rest === '' || /^todo:/i.test(rest);
}
