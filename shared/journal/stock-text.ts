import type { SectionName } from './sections';

/** The `Source window` of files that Coppice writes. Their only stock text is the fillers below. */
export const OWN_SOURCE = 'recorded with Coppice';

/** The format has no section for dead ends, so they are findings that open with this. */
export const DEAD_END = 'Dead end: ';

export const fillers: Partial<Record<SectionName, string>> = {
  'Checkpoint Trail': 'No checkpoint trail was gathered for this record.',
  Topics: 'No explicit topics were given.',
  'Relation Hints': 'No explicit relation hints were given.',
  Decisions: 'No separate decisions were recorded.',
  Findings: 'No separate findings were recorded.',
  'Artifacts Changed': '(none recorded)',
  'Tests And Verification': 'No separate verification was recorded.',
  'Open Loops': 'No separate open loops were recorded.',
  'Memory Candidates': 'No explicit memory candidates were given.',
  'Next Actions': 'Review the source context before going on.',
};

const openings: Partial<Record<SectionName, readonly string[]>> = {
  'Current Focus': ['No explicit current focus body', 'No explicit session body'],
  Topics: ['No explicit topics'],
  'Relation Hints': ['No explicit relation hints'],
  Decisions: ['No separate decisions'],
  Findings: ['No separate findings'],
  'Artifacts Changed': ['(none', '(clean', '(no ', 'hook_event:'],
  'Tests And Verification': ['No separate verification'],
  'Open Loops': ['No separate open loops'],
  'Memory Candidates': ['No explicit memory candidates'],
  'Next Actions': [
    'Review the source context',
    'Review and complete TODO',
    'Import or link this',
    'Use this checkpoint as',
    'Use this crystal as',
  ],
};

/** Whether some version of agent-crystallize writes this text where it has nothing to say. */
export function isStock(section: SectionName, text: string): boolean {
  return text.startsWith('TODO:') || (openings[section] ?? []).some((opening) => text.startsWith(opening));
}
