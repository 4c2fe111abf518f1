import { type RefObject, useEffect, useState } from 'react';
import { panned, type Span, zoomed } from './lane-layout';

const DRAG_THRESHOLD = 4;

/** Makes a box pan by dragging and zoom by the wheel, and gives the width that is left after `inset`. */
export function useGestures(
  box: RefObject<HTMLElement | null>,
  inset: number,
  change: (move: (span: Span) => Span) => void,
) {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const element = box.current!;
    const room = () => Math.max(1, element.clientWidth - inset);
    const sizes = new ResizeObserver(() => setWidth(room()));
    sizes.observe(element);
    const stop = new AbortController();
    const { signal } = stop;
    let lastX: number | null = null;

    const onWheel = (event: WheelEvent) => {
      const anchor = (event.clientX - element.getBoundingClientRect().left - inset) / room();
      // Over the names the wheel scrolls the lanes.
      if (anchor < 0) return;
      event.preventDefault();
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) change((span) => panned(span, event.deltaX / room()));
      else change((span) => zoomed(span, Math.exp(event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), anchor));
    };
    const onMove = (event: PointerEvent) => {
      if (lastX === null || event.buttons !== 1) return;
      const moved = event.clientX - lastX;
      if (!element.hasPointerCapture(event.pointerId) && Math.abs(moved) < DRAG_THRESHOLD) return;
      // Capturing also keeps the end of a drag from clicking a mark.
      element.setPointerCapture(event.pointerId);
      lastX = event.clientX;
      change((span) => panned(span, -moved / room()));
    };
    element.addEventListener('wheel', onWheel, { passive: false, signal });
    element.addEventListener('pointerdown', (event) => (lastX = event.clientX), { signal });
    element.addEventListener('pointermove', onMove, { signal });
    element.addEventListener('lostpointercapture', () => (lastX = null), { signal });
    addEventListener('pointerup', () => (lastX = null), { signal });
    return () => {
      sizes.disconnect();
      stop.abort();
    };
  }, [box, inset, change]);
  return width;
}
