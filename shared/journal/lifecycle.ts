import { baseName } from '../markdown/file-kinds';
import type { Annotation, Fingerprint } from './annotations';
import { type Crystal, targetsOf } from './crystal';
import { portablePath } from './read-crystal';

export type CrystalState = 'active' | 'superseded' | 'archived' | 'consolidated' | 'invalid';

export interface Lifecycle {
  /** A file that is invalid and has also been retired reads as retired. */
  readonly state: CrystalState;
  readonly supersedes: readonly string[];
  readonly supersededBy: readonly string[];
  /** The reason given by the annotation that retired it. */
  readonly reason: string | null;
}

export interface HashedCrystal {
  readonly crystal: Crystal;
  readonly hash: string;
}

interface Node extends HashedCrystal {
  readonly supersedes: Set<Node>;
  readonly supersededBy: Set<Node>;
  archived?: boolean;
  consolidatedInto?: Node;
  reason?: string;
}

const isValid = ({ crystal }: Node) => crystal.validation.errors.length === 0;
const pathsOf = (nodes: Iterable<Node>) => Array.from(nodes, ({ crystal }) => crystal.path);

function supersede(newer: Node, older: Node): void {
  newer.supersedes.add(older);
  older.supersededBy.add(newer);
}

function applyHints(nodes: ReadonlyMap<string, Node>): void {
  const byName = new Map<string, Node | null>();
  for (const [path, node] of nodes) byName.set(baseName(path), byName.has(baseName(path)) ? null : node);
  for (const node of [...nodes.values()].filter(isValid)) {
    for (const target of targetsOf(node.crystal, 'supersedes').map(portablePath)) {
      const older = nodes.get(target) ?? byName.get(target);
      if (older && older !== node) supersede(node, older);
    }
  }
}

/** Gives false, and changes nothing, if a file that the annotation names is missing, invalid or changed. */
function applyAnnotation(nodes: ReadonlyMap<string, Node>, { action, reason, ...named }: Annotation): boolean {
  const find = ({ path, hash }: Fingerprint) => {
    const node = nodes.get(portablePath(path));
    return node && isValid(node) && node.hash === hash ? [node] : [];
  };
  const artifacts = named.artifacts.flatMap(find);
  const [target] = named.target ? find(named.target) : [];
  if (artifacts.length < named.artifacts.length || (named.target && !target)) return false;
  for (const node of artifacts) {
    if (action === 'archive') Object.assign(node, { archived: true, reason });
    if (action === 'restore') Object.assign(node, { archived: false, consolidatedInto: undefined, reason: undefined });
    if (action === 'consolidated') Object.assign(node, { consolidatedInto: target, reason });
    if (action === 'superseded') supersede(target!, Object.assign(node, { reason }));
  }
  return true;
}

function standsIn(target: Node): boolean {
  const line = new Set([target]);
  for (const node of line) {
    if (isValid(node) && !node.archived) return true;
    node.supersededBy.forEach((successor) => line.add(successor));
    if (node.consolidatedInto) line.add(node.consolidatedInto);
  }
  return false;
}

function stateOf(node: Node): CrystalState {
  if (node.supersededBy.size > 0) return 'superseded';
  if (node.archived) return 'archived';
  if (node.consolidatedInto && standsIn(node.consolidatedInto)) return 'consolidated';
  return isValid(node) ? 'active' : 'invalid';
}

/** The state of every file of one `.agent-crystals` folder, by path. Pass annotations in file-name order. */
export function lifecyclesOf(
  files: readonly HashedCrystal[],
  annotations: readonly Annotation[],
): { lifecycles: Map<string, Lifecycle>; ignored: Annotation[] } {
  const nodes = new Map<string, Node>(
    files.map((file) => [file.crystal.path, { ...file, supersedes: new Set(), supersededBy: new Set() }]),
  );
  applyHints(nodes);
  const ignored = annotations.filter((annotation) => !applyAnnotation(nodes, annotation));
  const lifecycles = new Map<string, Lifecycle>();
  for (const [path, node] of nodes) {
    lifecycles.set(path, {
      state: stateOf(node),
      supersedes: pathsOf(node.supersedes),
      supersededBy: pathsOf(node.supersededBy),
      reason: node.reason ?? null,
    });
  }
  return { lifecycles, ignored };
}
