import { amendmentNote } from '../decisions/decision';
import type { CrystalLine, LineKind } from './crystal';
import { excerpt } from './excerpt';

const PARTS: readonly (readonly [LineKind, string])[] = [
  ['focus', 'Focus'],
  ['decision', 'Decisions'],
  ['finding', 'Findings'],
  ['dead-end', 'Dead ends'],
  ['open-loop', 'Open loops'],
  ['next-action', 'Next actions'],
  ['test', 'Tests'],
  ['evidence', 'Evidence'],
];
const LINE_LIMIT = 2000;

/**
 * A prompt to carry on from one record. It holds the lines themselves, and does not send the agent to the file, which
 * still has whatever was closed or retired since.
 */
export function promptFrom(
  { project, at, state }: { readonly project: string; readonly at: string; readonly state: string },
  standing: readonly (CrystalLine & { readonly amendedBy?: readonly string[] })[],
): string {
  const parts = PARTS.flatMap(([kind, heading]) => {
    const items = standing
      .filter((line) => line.kind === kind)
      .map(
        ({ text, amendedBy }) => `- ${amendedBy ? `(${amendmentNote(amendedBy)}) ` : ''}${excerpt(text, LINE_LIMIT)}`,
      );
    return items.length > 0 ? [`## ${heading}`, ...items].join('\n') : [];
  });
  const opening = [
    `Carry on with ${project} from these notes of ${at.slice(0, 10)}.`,
    ['superseded', 'archived', 'consolidated'].includes(state) ? `They have since been ${state}.` : '',
    'Check them against the code first: they may be out of date.',
  ];
  return [opening.filter(Boolean).join(' '), ...parts].join('\n\n');
}
