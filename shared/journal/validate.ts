import { baseName } from '../markdown/file-kinds';
import { type Validation } from './crystal';
import { isBlank, linesOf, type SectionName, sectionNames, splitSections } from './sections';

const optional: readonly SectionName[] = ['Continuity Tail', 'Topics', 'Relation Hints', 'Session Provenance'];
const expectedToSaySomething: readonly SectionName[] = [
  'Decisions',
  'Findings',
  'Tests And Verification',
  'Open Loops',
  'Memory Candidates',
];

function orderErrors(names: readonly string[]): string[] {
  const errors = new Set<string>();
  const seen = new Set<string>();
  let furthest = -1;
  for (const name of names) {
    const place = sectionNames.indexOf(name as SectionName);
    if (place < 0) continue;
    if (seen.has(name)) errors.add(`duplicate section: ${name}`);
    else if (place < furthest) errors.add(`section out of order: ${name}`);
    seen.add(name);
    furthest = Math.max(furthest, place);
  }
  return [...errors];
}

/** Applies the rules of `agent-crystallize validate`. */
export function validateCrystal(path: string, text: string): Validation {
  const lines = linesOf(text);
  const sections = splitSections(lines, '##');
  const bodyOf = (name: SectionName) => sections.find((section) => section.name === name)?.lines.join('\n');
  const blank = (name: SectionName) => isBlank(bodyOf(name) ?? 'missing');

  const errors: string[] = [];
  if (!lines.some((line) => /^#\s+\S/.test(line))) {
    errors.push(text.startsWith('\uFEFF#') ? 'missing title: a byte-order mark hides it' : 'missing title');
  }
  for (const name of sectionNames) {
    if (!optional.includes(name) && bodyOf(name) === undefined) errors.push(`missing section: ${name}`);
  }
  errors.push(...orderErrors(sections.map((section) => section.name)));
  for (const label of ['Scope', 'Project', 'Observed at']) {
    const opening = `- ${label}:`;
    const given = lines.some((line) => line.startsWith(opening) && line.slice(opening.length).trim());
    if (!given) errors.push(`missing header field: ${label}`);
  }
  if (blank('Current Focus')) errors.push('blank section: Current Focus');

  const warnings = expectedToSaySomething
    .filter(blank)
    .map((section) => ({ section, message: `${section} is empty or still a TODO` }));
  if (bodyOf('Session Provenance') === undefined) {
    warnings.push({ section: 'Session Provenance', message: 'Session Provenance is missing' });
  }
  if (bodyOf('Resume Prompt')?.includes(baseName(path)) === false) {
    warnings.push({ section: 'Resume Prompt', message: 'Resume Prompt does not name this file' });
  }
  return { errors, warnings };
}
