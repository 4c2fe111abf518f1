import { type DecisionStatus, type Link, type Mention, type Reading, slugOfTitle } from './decision';
import { baseName } from '../markdown/file-kinds';
import { decodeTarget } from '../markdown/link-target';

/** A reading with where it was found. Paths and numbers are looked up within one `root` first. */
export interface Placed extends Reading {
  readonly id: string;
  readonly root: string;
  /** Relative to the root, with `/`. */
  readonly path: string;
}

export interface Succession {
  readonly status: DecisionStatus;
  readonly supersedes: readonly Link[];
  readonly supersededBy: readonly Link[];
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
export const numberOf = (label: string | null) => /^\D{0,16}0*(\d{1,6})(?![\d-])/.exec(label ?? '')?.[1];

function follow(folder: string, relative: string): string {
  const steps: string[] = [];
  for (const step of (folder + relative).split('/')) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

function createLookup(all: readonly Placed[]) {
  const table = new Map<string, Placed[]>();
  for (const each of all) {
    const name = baseName(each.path).normalize('NFC');
    const keys = each.family === 'crystal' ? [`name ${name}`] : [`name ${name}`, `slug ${slugOfTitle(each.title)}`];
    if (numberOf(each.label)) keys.push(`number ${numberOf(each.label)}`);
    if (each.anchor === null) keys.push(`slug ${slugOfTitle(name.replace(/\.md$/i, ''))}`);
    for (const key of new Set(keys)) if (!table.get(key)?.push(each)) table.set(key, [each]);
  }

  return (from: Placed, { target, text }: Mention): Placed | undefined => {
    /** The one candidate in the nearest circle that has any. Numbers repeat, and a guess could retire the wrong record. */
    const nearest = (candidates: readonly Placed[], ...circles: ((each: Placed) => boolean)[]) => {
      const others = candidates.filter((each) => each !== from);
      const found = circles.map((circle) => others.filter(circle)).find((within) => within.length > 0);
      return found?.length === 1 ? found[0] : undefined;
    };
    const sameRoot = (each: Placed) => each.root === from.root;
    const byKey = (key: string, ...wider: ((each: Placed) => boolean)[]) =>
      nearest(
        table.get(key) ?? [],
        (each) => sameRoot(each) && each.path === from.path,
        (each) => sameRoot(each) && folderOf(each.path) === folderOf(from.path),
        ...wider,
      );
    const [file = '', anchor] = decodeTarget(target).normalize('NFC').split('#');
    const inFile = (table.get(`name ${baseName(file || from.path)}`) ?? []).filter(
      (each) => each.anchor === null || each.anchor === anchor,
    );
    const byPath = nearest(
      inFile,
      (each) => sameRoot(each) && each.path === follow(folderOf(from.path), file),
      (each) => each.path === file && each.project === from.project,
      (each) => each.path === file,
      () => true,
    );
    if (byPath && (file || anchor)) return byPath;
    const isAddress = /^[a-z]+:/i.test(target);
    const numbered = /^(?:[A-Z]{2,10}-)?(?:ADR|DEC|DR|D|Decision)?[- ]?#?\d{1,6}(?:[.:] .*|-.*\.md)?$/i;
    const number = [isAddress ? '' : baseName(target), text ?? ''].find((name) => numbered.test(name));
    const byNumber = number ? byKey(`number ${/0*(\d+)/.exec(number)![1]}`) : undefined;
    return byNumber ?? byKey(`slug ${slugOfTitle(text ?? target)}`, sameRoot);
  };
}

interface Edge {
  readonly older: Placed;
  readonly newer: Placed;
  readonly inOlder: Mention[];
  readonly inNewer: Mention[];
}

function isPartial({ older, inOlder, inNewer }: Edge): boolean {
  if (older.status === 'superseded' && inOlder.some(({ partial }) => !partial)) return false;
  const all = [...inOlder, ...inNewer];
  const formal = all.filter((mention) => mention.formal);
  return (formal.length > 0 ? formal : all).some(({ partial }) => partial);
}

/** Joins every mention to its record, from either end, and settles each status. */
export function linkDecisions(all: readonly Placed[]): Map<string, Succession> {
  let lookUp: ReturnType<typeof createLookup> | undefined;
  const links = new Map(all.map(({ id }) => [id, { supersedes: [] as Link[], supersededBy: [] as Link[] }]));
  const edges = new Map<string, Edge>();
  for (const from of all) {
    for (const mention of from.mentions.filter(({ target }) => target)) {
      const other = (lookUp ??= createLookup(all))(from, mention);
      const forward = mention.direction === 'supersedes';
      if (other) {
        const [older, newer] = forward ? [other, from] : [from, other];
        const edge = edges.get(`${older.id} ${newer.id}`) ?? { older, newer, inOlder: [], inNewer: [] };
        (forward ? edge.inNewer : edge.inOlder).push(mention);
        edges.set(`${older.id} ${newer.id}`, edge);
      } else if (mention.formal) {
        const dangling: Link = {
          id: null,
          title: mention.text || mention.target,
          partial: mention.partial,
          stated: 'here',
        };
        links.get(from.id)![forward ? 'supersedes' : 'supersededBy'].push(dangling);
      }
    }
  }
  for (const edge of edges.values()) {
    const { older, newer, inOlder, inNewer } = edge;
    const link = (to: Placed, here: readonly Mention[]): Link => {
      const both = inOlder.length > 0 && inNewer.length > 0;
      return {
        id: to.id,
        title: to.title,
        partial: isPartial(edge),
        stated: both ? 'both' : here.length ? 'here' : 'other',
      };
    };
    links.get(newer.id)!.supersedes.push(link(older, inNewer));
    // A record that was never accepted replaces nothing on its own word.
    const counts = inOlder.length > 0 || !(newer.neverAccepted || ['proposed', 'rejected'].includes(newer.status));
    if (counts) links.get(older.id)!.supersededBy.push(link(newer, inOlder));
  }
  return new Map(
    all.map(({ id, status, mentions }) => {
      const own = links.get(id)!;
      if (own.supersededBy.length === 0 && mentions.some(({ target }) => !target))
        own.supersededBy.push({ id: null, title: 'an unnamed decision', partial: true, stated: 'here' });
      const replaced = own.supersededBy.some(({ partial }) => !partial) && status !== 'rejected';
      const withoutSuccessor = status === 'superseded' ? 'retired' : status;
      return [id, { ...own, status: replaced ? 'superseded' : withoutSuccessor }];
    }),
  );
}

/** The titles of what has replaced parts of a decision that otherwise holds. Undefined for any other. */
export function amendersOf({ status, supersededBy }: Omit<Succession, 'supersedes'>): string[] | undefined {
  return status === 'accepted' && supersededBy.length > 0 ? supersededBy.map(({ title }) => title) : undefined;
}

/** Whether a decision was in force at the end of a day. `until` is when it stopped, if it has. */
export function heldOn(
  day: string,
  {
    status,
    neverAccepted,
    date,
    until,
  }: Pick<Reading, 'status' | 'neverAccepted'> & { date: string; until: string | null },
): boolean {
  if (neverAccepted || status === 'proposed' || status === 'rejected') return false;
  return date.slice(0, 10) <= day && (until === null || until.slice(0, 10) > day);
}
