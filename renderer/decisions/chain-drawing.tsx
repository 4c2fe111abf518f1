import { useId, useLayoutEffect, useRef } from 'react';
import type { ListedDecision } from '#shared/contract/decisions';
import { hrefOf } from '../client/router';
import { type ChainNode, layOutChain } from './chain-layout';
import { datedStandingOf } from './standing';

const WIDTH = 176;
const HEIGHT = 76;
const ACROSS = WIDTH + 68;
const DOWN = HEIGHT + 20;

const cornerOf = ({ column, row }: ChainNode) => ({ left: column * ACROSS, top: row * DOWN });

/** An arrow that skips columns runs in the gap below its row, clear of the cards between. */
function arrow(from: ChainNode, to: ChainNode) {
  const [x1, y1] = [from.column * ACROSS + WIDTH, from.row * DOWN + HEIGHT / 2];
  const [x2, y2] = [to.column * ACROSS - 7, to.row * DOWN + HEIGHT / 2];
  const gap = ACROSS - WIDTH - 7;
  const bend = (x: number, fromY: number, toY: number) =>
    `C ${x + gap / 2} ${fromY} ${x + gap / 2} ${toY} ${x + gap} ${toY}`;
  const lane = to.column === from.column + 1 ? y1 : y1 + DOWN / 2;
  const detour = lane === y1 ? '' : `${bend(x1, y1, lane)} H ${x2 - gap}`;
  return { path: `M ${x1} ${y1} ${detour} ${bend(x2 - gap, lane, y2)}`, x: x2 - gap / 2, y: (lane + y2) / 2 };
}

interface ChainProps {
  readonly current: ListedDecision;
  readonly byId: ReadonlyMap<string, ListedDecision>;
}

export function ChainDrawing({ current, byId }: ChainProps) {
  const head = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { nodes, edges } = layOutChain(current, byId);
  const nodeOf = (key: string) => nodes.find((node) => node.key === key)!;
  const { left } = cornerOf(nodeOf(current.id));
  const size = {
    width: Math.max(...nodes.map(({ column }) => column)) * ACROSS + WIDTH,
    height: Math.max(...nodes.map(({ row }) => row)) * DOWN + HEIGHT,
  };
  useLayoutEffect(() => {
    scroller.current!.scrollLeft = left + WIDTH / 2 - scroller.current!.clientWidth / 2;
  }, [left]);

  const relationsOf = (key: string) =>
    edges
      .filter(({ to }) => to === key)
      .map(({ from, partial }) => ` Replaces ${partial ? 'part of ' : ''}${nodeOf(from).title}.`)
      .join('');

  return (
    <nav className="card decisions-chain" aria-label="Chain of decisions">
      <div className="decisions-chain-scroller" ref={scroller}>
        <div style={size}>
          <svg {...size} aria-hidden>
            <marker id={head} viewBox="0 0 8 8" refX="2" refY="4" markerWidth="5" markerHeight="5" orient="auto">
              <path d="M0 0 8 4 0 8Z" />
            </marker>
            {edges.map(({ from, to, partial }) => {
              const { path, x, y } = arrow(nodeOf(from), nodeOf(to));
              return (
                <g key={`${from} ${to}`} data-partial={partial || undefined}>
                  <path d={path} markerEnd={`url(#${CSS.escape(head)})`} />
                  <text x={x + 2} y={y - 8}>
                    {partial ? 'in part' : 'replaced'}
                  </text>
                </g>
              );
            })}
          </svg>
          {nodes.map((node) => {
            const { key, title, decision } = node;
            return (
              <a
                key={key}
                className="decisions-node"
                href={decision && hrefOf('decisions', { id: key })}
                aria-current={key === current.id || undefined}
                data-status={decision?.status ?? 'missing'}
                title={title}
                style={{ ...cornerOf(node), width: WIDTH, height: HEIGHT }}
              >
                <strong>{title}</strong>
                <span className="truncate">{decision ? datedStandingOf(decision) : 'Not found'}</span>
                <span className="visually-hidden">{relationsOf(key)}</span>
              </a>
            );
          })}
        </div>
      </div>
    </nav>
  );
}
