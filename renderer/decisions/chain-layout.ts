import type { ListedDecision } from '#shared/contract/decisions';

export interface ChainNode {
  readonly key: string;
  readonly title: string;
  /** Missing for a record that is named and was not found. */
  readonly decision?: ListedDecision;
  readonly column: number;
  readonly row: number;
}

export interface ChainEdge {
  readonly from: string;
  readonly to: string;
  readonly partial: boolean;
}

export interface Chain {
  readonly nodes: readonly ChainNode[];
  readonly edges: readonly ChainEdge[];
}

/** The nearest records are drawn; walking along the chain brings in the rest. */
const MOST_NODES = 24;

function gather(current: ListedDecision, byId: ReadonlyMap<string, ListedDecision>) {
  const found = new Map<string, Pick<ChainNode, 'title' | 'decision'>>([
    [current.id, { title: current.title, decision: current }],
  ]);
  const edges = new Map<string, ChainEdge>();
  for (const [key, { decision }] of found) {
    for (const side of ['supersedes', 'supersededBy'] as const) {
      for (const { id, title, partial } of decision?.[side] ?? []) {
        const other = id ?? `missing ${title}`;
        if (!found.has(other) && found.size < MOST_NODES) found.set(other, { title, decision: byId.get(other) });
        const [from, to] = side === 'supersedes' ? [other, key] : [key, other];
        if (found.has(other)) edges.set(`${from} ${to}`, { from, to, partial });
      }
    }
  }
  return { found, edges: [...edges.values()] };
}

/** Lays out everything linked to a decision, older to the left, with each line of succession kept on one row. */
export function layOutChain(current: ListedDecision, byId: ReadonlyMap<string, ListedDecision>): Chain {
  const { found, edges } = gather(current, byId);
  const placed = new Map<string, ChainNode>();
  const visited = new Set<string>();
  const taken = new Set<string>();
  const wholeFirst = [...edges].sort((a, b) => Number(a.partial) - Number(b.partial));

  function place(key: string): void {
    // Records can name each other in a circle.
    if (visited.has(key)) return;
    visited.add(key);
    const incoming = wholeFirst.filter(({ to }) => to === key);
    for (const { from } of incoming) place(from);
    const before = incoming.flatMap(({ from }) => placed.get(from) ?? []);
    const column = Math.max(-1, ...before.map((node) => node.column)) + 1;
    let row = before[0]?.row ?? 0;
    while (taken.has(`${column} ${row}`)) row++;
    taken.add(`${column} ${row}`);
    placed.set(key, { key, ...found.get(key)!, column, row });
  }

  const rank = (key: string) =>
    `${Number(!edges.some(({ to, partial }) => to === key && !partial))}${found.get(key)!.decision?.date}${key}`;
  for (const key of [...found.keys()].sort((a, b) => (rank(a) < rank(b) ? -1 : 1))) place(key);
  return { nodes: [...placed.values()].sort((a, b) => a.column - b.column || a.row - b.row), edges };
}
