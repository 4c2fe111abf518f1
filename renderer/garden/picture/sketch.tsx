import { useEffect, useRef } from 'react';
import { useGarden } from '../store';
import type { Tone } from '../tone';
import { type Stand, leavesOf } from './stand';

const SLICE_MILLISECONDS = 8;

interface Props {
  readonly width: number;
  readonly height: number;
  /** Called one at a time, since growing a plant's shape is most of the work. */
  readonly stands: readonly (() => Stand | null)[];
}

/** A canvas cannot read CSS variables, so each is resolved once through the element's own colour. */
function paletteOf(element: HTMLElement) {
  const colours = new Map<string, string>();
  return (name: string) => {
    if (!colours.has(name)) {
      element.style.color = `var(${name})`;
      colours.set(name, getComputedStyle(element).color);
    }
    return colours.get(name)!;
  };
}

function paint(
  pen: CanvasRenderingContext2D,
  stand: Stand,
  colourOf: (name: string) => string,
  basket: ReadonlySet<string>,
) {
  const { x, y, scale, shape } = stand;
  pen.beginPath();
  for (const { points } of shape.stems) {
    points.forEach((point, index) => pen[index ? 'lineTo' : 'moveTo'](x + point.x * scale, y + point.y * scale));
  }
  pen.lineWidth = Math.max(0.5, 2.4 * scale);
  pen.strokeStyle = colourOf('--wood');
  pen.stroke();
  const groups = new Map<Tone | 'picked', Path2D>([['healthy', new Path2D()]]);
  for (const leaf of leavesOf(stand)) {
    const group = basket.has(leaf.look.leaf.id) ? 'picked' : leaf.look.tone;
    if (!groups.has(group)) groups.set(group, new Path2D());
    const radius = Math.max(0.9, 7.5 * scale);
    groups.get(group)!.moveTo(leaf.x + radius, leaf.y);
    groups.get(group)!.arc(leaf.x, leaf.y, radius, 0, Math.PI * 2);
  }
  for (const [group, path] of groups) {
    pen.fillStyle = colourOf(`--leaf-${group}`);
    pen.fill(path);
  }
}

/** Plants seen from afar, a dot for each leaf. They are painted in slices, so that thousands never hold up a frame. */
export function Sketch({ width, height, stands }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const basket = useGarden((state) => state.basket);

  useEffect(() => {
    const element = canvas.current!;
    let timer = 0;
    function begin() {
      const draft = new OffscreenCanvas(Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio));
      const pen = draft.getContext('2d') as unknown as CanvasRenderingContext2D;
      const colourOf = paletteOf(element);
      const waiting = [...stands];
      pen.scale(devicePixelRatio, devicePixelRatio);
      function slice() {
        const until = performance.now() + SLICE_MILLISECONDS;
        while (waiting.length > 0 && performance.now() < until) {
          const stand = waiting.shift()!();
          if (stand) paint(pen, stand, colourOf, basket);
        }
        if (waiting.length > 0) timer = window.setTimeout(slice);
        else element.getContext('bitmaprenderer')!.transferFromImageBitmap(draft.transferToImageBitmap());
      }
      slice();
    }
    const restart = () => {
      clearTimeout(timer);
      timer = window.setTimeout(begin);
    };
    const theme = new MutationObserver(restart);
    theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    const system = matchMedia('(prefers-color-scheme: dark)');
    system.addEventListener('change', restart);
    restart();
    return () => {
      clearTimeout(timer);
      theme.disconnect();
      system.removeEventListener('change', restart);
    };
  }, [width, height, stands, basket]);

  return <canvas ref={canvas} className="bed-sketch" style={{ width, height }} aria-hidden />;
}
