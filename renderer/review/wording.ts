import type { QueueItem, ShownChange, WarningKind } from '#shared/contract/review';

import { formatNumber, nameAgent, plural } from '../ui/format';

export const warningTitles: Record<WarningKind, string> = {
  duplicate: 'Said already',
  contradiction: 'Contradicts an entry',
  'rejected-before': 'Turned down before',
  'over-budget': 'Over budget',
  secret: 'Holds a secret',
  'hidden-text': 'Hides text',
  suspicious: 'Looks planted',
  shrinks: 'Deletes much',
  outdated: 'Outdated',
};

export function isGrave(kind: WarningKind): boolean {
  return kind === 'secret' || kind === 'hidden-text' || kind === 'suspicious' || kind === 'shrinks';
}

export const standings: Record<QueueItem['kind'], string> = {
  proposal: 'proposed',
  edit: 'not committed',
  commit: 'already live',
};

export const consequences: Record<QueueItem['kind'], string> = {
  proposal: 'Nothing changes until you approve it.',
  edit: 'Approving commits the edit. Rejecting puts the old text back, and keeps the new in this machine’s compost.',
  commit: 'Approving records that you saw it. Rejecting takes it out again with a new commit.',
};

const SOURCES = new Map([
  ['lesson', 'a lesson'],
  ['cli', 'the command line'],
  ['mcp', 'MCP'],
  ['assistant', 'your assistant'],
  ['desktop', 'the app'],
  ['browser', 'the app'],
]);

export function describeClaims({ agent, machine, project, source }: QueueItem['claims']): string {
  const way = source && (SOURCES.has(source) ? `through ${SOURCES.get(source)}` : `source: ${source}`);
  return [nameAgent(agent), machine && `on ${machine}`, project && `in ${project}`, way].filter(Boolean).join(' · ');
}

export function describeFiles(files: readonly string[]): string {
  if (files.length !== 1) return plural(files.length, 'file');
  const parts = files[0]!.split('/');
  // Every project has a notes.md and every skill a SKILL.md.
  return parts.slice(parts.length > 2 ? -2 : -1).join('/');
}

export function signedTokens(tokens: number): string {
  return `${tokens < 0 ? '−' : '+'}${formatNumber(Math.abs(tokens))} ${Math.abs(tokens) === 1 ? 'token' : 'tokens'}`;
}

export function describeCost({ total, everySession }: QueueItem['tokens']): string {
  if (total === 0 && everySession === 0) return 'no change in tokens';
  if (everySession === total) return `${signedTokens(total)} in every session`;
  if (everySession === 0) return `${signedTokens(total)} when read`;
  return `${signedTokens(total)}, ${signedTokens(everySession)} in every session`;
}

/** What sets a change apart from the usual edit of an entry. */
export function tagsOf(change: ShownChange): string[] {
  const kinds: Partial<Record<ShownChange['kind'], string>> = {
    heading: 'heading',
    'front-matter': 'front matter',
    layout: 'spacing only',
    rename: 'renamed',
  };
  const tags = [
    change.newFile && 'new file',
    change.kind === 'file' && change.after === null && 'file deleted',
    kinds[change.kind],
    change.moved && (change.after === null ? 'moved away' : 'moved here'),
    change.already && 'already so',
    change.masked && 'secret masked',
  ];
  return tags.filter((tag) => typeof tag === 'string');
}
