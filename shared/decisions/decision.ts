export const DECISION_STATUSES = ['proposed', 'accepted', 'rejected', 'superseded', 'retired'] as const;
export type DecisionStatus = (typeof DECISION_STATUSES)[number];

export type Family = 'nygard' | 'madr' | 'log4brains' | 'table' | 'log' | 'memory-bank' | 'crystal';

export interface RejectedOption {
  readonly option: string;
  /** Empty where the record gives none. */
  readonly reason: string;
}

/** One record's mention of another, before it is looked up. */
export interface Mention {
  readonly direction: 'supersedes' | 'superseded-by';
  /** A path, a number such as `ADR-0009`, or words. Empty where a status says "Partly superseded" and not by what. */
  readonly target: string;
  /** A link's text, to try when its path leads nowhere. */
  readonly text?: string;
  readonly partial: boolean;
  /** Written in the status or a field of its own, and not in running text. */
  readonly formal: boolean;
}

/** What one decision says of itself. */
export interface Reading {
  readonly family: Family;
  /** The log's own name for it, such as `7` or `ADR-002`. Not always unique. */
  readonly label: string | null;
  /** Tells it from the others in its file. Null when it is the whole file. */
  readonly anchor: string | null;
  readonly title: string;
  /** ISO 8601 at the precision given. */
  readonly date: string | null;
  readonly updated: string | null;
  readonly reviewBy: string | null;
  readonly status: DecisionStatus;
  /** It got no further than a proposal, whatever has become of it since. */
  readonly neverAccepted: boolean;
  readonly context: string;
  readonly choice: string;
  readonly why: string;
  readonly consequences: string;
  readonly rejected: readonly RejectedOption[];
  readonly evidence: readonly string[];
  readonly people: string | null;
  readonly project: string | null;
  readonly agent: string | null;
  readonly machine: string | null;
  /** The checkpoint or crystal that it names as its origin. */
  readonly checkpoint: string | null;
  /** The time of a record that Coppice wrote. */
  readonly recordedAt: string | null;
  /** By path, a hash of each cited file as it was then. */
  readonly cites: Readonly<Record<string, string>>;
  readonly mentions: readonly Mention[];
  readonly line: number;
  /** Its source, with LF line ends. */
  readonly text: string;
}

export interface Link {
  /** Null when the other record is not among those read. */
  readonly id: string | null;
  /** The other record's title, or what was written in its place. */
  readonly title: string;
  readonly partial: boolean;
  readonly stated: 'here' | 'other' | 'both';
}

/** Words joined by hyphens, in any script. */
export function slugOfTitle(title: string): string {
  const words = title
    .slice(0, 200)
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  // A cut may fall inside a character of two units.
  return (
    words
      .replace(/^-/, '')
      .slice(0, 56)
      .replace(/[-\ud800-\udbff]$/, '') || 'decision'
  );
}

/** Gives each of one file's decisions an anchor of its own. */
export function withAnchors(readings: readonly Reading[]): Reading[] {
  const seen = new Map<string, number>();
  return readings.map((reading) => {
    const slug = slugOfTitle(reading.label ?? reading.title);
    const count = (seen.get(slug) ?? 0) + 1;
    seen.set(slug, count);
    return { ...reading, anchor: count === 1 ? slug : `${slug}~${count}` };
  });
}

export function amendmentNote(titles: readonly string[]): string {
  return `replaced in part by ${titles.map((title) => `“${title.slice(0, 120)}”`).join(', ')}`;
}
