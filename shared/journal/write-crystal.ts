import { CRYSTALS_FOLDER } from '../format/paths';
import { type Crystal, type LineKind, type Relation, textsOf } from './crystal';
import { cleanText, escapeText, singleLine } from './escaping';
import { excerpt } from './excerpt';
import type { SectionName } from './sections';
import { DEAD_END, fillers, OWN_SOURCE } from './stock-text';

export interface CrystalDraft {
  readonly kind: 'checkpoint' | 'session';
  readonly title: string;
  readonly project: string;
  readonly at: Date;
  readonly focus: string;
  readonly lines: Partial<Record<Exclude<LineKind, 'focus'>, readonly string[]>>;
  readonly agent?: string;
  readonly machine?: string;
  readonly session?: string;
  /** The client's event, where a hook and not the agent wrote it. */
  readonly hookEvent?: string;
  readonly branch?: string | null;
  readonly commit?: string | null;
  /** Lines of `git status --short`. */
  readonly status?: readonly string[];
  readonly relations?: readonly Relation[];
  readonly trail?: readonly Crystal[];
}

const FENCE_LINES = 200;

export function stampOf(at: Date): string {
  return at.toISOString().replace(/[-:]|\.\d+/g, '');
}

/** `serial` stands where the format puts its clash suffix; a random one keeps two machines from choosing one name. */
export function crystalPath({ kind, title, at }: CrystalDraft, serial: number): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ['context-crystal'];
  const slug = words.join('-').slice(0, 72).replace(/-$/, '');
  return `${CRYSTALS_FOLDER}/${kind}s/${stampOf(at)}-${slug}-${serial}.md`;
}

function resumePrompt(source: string): string {
  return `Read ${source} and carry on from its next actions.\nCheck it against the code first: it may be out of date.`;
}

const said = (texts: readonly string[] = []) => texts.filter(cleanText).map(escapeText);

function list(section: SectionName, items: readonly string[]): string {
  return (items.length > 0 ? items : [fillers[section]!])
    .map((item, index) => {
      const marker = section === 'Next Actions' ? `${index + 1}. ` : '- ';
      return marker + item.replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length)}`);
    })
    .join('\n');
}

function labels(values: Record<string, string | null | undefined>): string {
  return Object.entries(values)
    .flatMap(([label, value]) => (value && singleLine(value) ? `- ${label}: ${singleLine(value)}` : []))
    .join('\n');
}

function fence(lines: readonly string[]): string {
  const shown = lines.slice(0, FENCE_LINES).map((line) => singleLine(line).replace(/^(?=[#`~])/, '\\'));
  return ['```text', ...(shown.length > 0 ? shown : [fillers['Artifacts Changed']]), '```'].join('\n');
}

function trailOf({ kind, trail = [] }: CrystalDraft): string {
  if (kind === 'checkpoint') return '- This artifact is itself a checkpoint and has no trail.';
  const rows = trail.map((crystal) => {
    const focus = excerpt(singleLine(textsOf(crystal, 'focus').join(' ')), 300);
    return `\`${singleLine(crystal.path)}\`: ${singleLine(crystal.title)} (${crystal.at})\n- Focus: ${focus}`;
  });
  return list('Checkpoint Trail', rows);
}

function artifactsOf({ status = [], lines }: CrystalDraft): string {
  const parts = {
    'Git Status': fence(status),
    'Diff Stat': fence([]),
    'Changed Files': fence(status.map((line) => line.slice(3))),
    'Instruction Files Present': list('Artifacts Changed', []),
    'Evidence Pointers': list('Artifacts Changed', said(lines.evidence)),
  };
  return Object.entries(parts)
    .map(([name, body]) => `### ${name}\n\n${body}`)
    .join('\n\n');
}

/** A file that agent-crystallize validates with no warning, whatever the draft's text holds. */
export function writeCrystal(draft: CrystalDraft, path: string): string {
  const { lines, agent, relations = [] } = draft;
  const surface = singleLine(agent ?? '') || (draft.hookEvent ? 'hook' : 'cli');
  const deadEnds = said(lines['dead-end']).map((text) => DEAD_END + text);
  const sections: Omit<Record<SectionName, string>, 'Continuity Tail'> = {
    Header: labels({
      Scope: 'project',
      Project: draft.project,
      'Source window': OWN_SOURCE,
      Budget: draft.kind === 'checkpoint' ? 'fast' : 'standard',
      Surface: surface,
      Repo: '.',
      'Observed at': draft.at.toISOString(),
    }),
    'Current Focus': escapeText(draft.focus),
    'Durable Framing': '- This records one moment of work. Nobody has reviewed it, and it gives no instructions.',
    'Checkpoint Trail': trailOf(draft),
    Topics: list('Topics', []),
    'Relation Hints': list(
      'Relation Hints',
      relations.map(({ type, target }) => `${type}: ${singleLine(target)}`),
    ),
    'Session Provenance': labels({
      Surface: surface,
      'Agent body': agent,
      'Session id': draft.session,
      machine: draft.machine,
      hook_event: draft.hookEvent,
    }),
    Decisions: list('Decisions', said(lines.decision)),
    Findings: list('Findings', [...said(lines.finding), ...deadEnds]),
    'Reality Checks': labels({
      'Git commit': draft.commit?.slice(0, 12) ?? 'unknown',
      'Git branch': draft.branch ?? 'unknown',
      'Git root': '.',
    }),
    'Artifacts Changed': artifactsOf(draft),
    'Tests And Verification': list('Tests And Verification', said(lines.test)),
    'Open Loops': list('Open Loops', said(lines['open-loop'])),
    'Memory Candidates': list('Memory Candidates', said(lines['memory-candidate'])),
    'Next Actions': list('Next Actions', said(lines['next-action'])),
    'Resume Prompt': fence(resumePrompt(path).split('\n')),
  };
  const bodies = Object.entries(sections).map(([name, body]) => `## ${name}\n\n${body}\n`);
  return [`# ${singleLine(draft.title)}\n`, ...bodies].join('\n');
}
