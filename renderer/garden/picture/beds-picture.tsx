import { useDeferredValue, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Point } from '../layout/geometry';
import { type Layout, NEAR_ZOOM, ZOOMS, fill, layOut, rowsInView, zoomToFit, zoomToOpen } from '../layout/rows';
import type { Scene } from '../scene';
import { firstFileOf } from '../skills';
import { openPlant, useGarden } from '../store';
import { useSize } from '../use-size';
import { BedStrip } from './bed-strip';
import { LeafField } from './leaf-field';
import { Legend } from './legend';
import { leavesWithin, plotsWithin } from './stand';
import { ZoomControls } from './zoom-controls';

const OVERSCAN = 240;
/** Scrolling within one step renders nothing. */
const SCROLL_STEP = 60;
const WHEEL_FOR_ONE_STEP = 40;
const NO_BEDS: Scene['beds'] = [];

/** The plant that stays put while the rest reflows round it, and how far down the window it is. */
interface Anchor {
  readonly file: string;
  readonly offset: number;
}

function plotNear(layout: Layout, { x, y }: Point) {
  const gap = ({ plot, left }: { plot: { x: number; width: number }; left: number }) =>
    Math.abs(left + plot.x + plot.width / 2 - x);
  return plotsWithin(layout, { x: 0, y: y - 12 }, { x: Infinity, y }).sort((a, b) => gap(a) - gap(b))[0];
}

interface Props {
  readonly scene: Scene;
  /** The plant that was last open, which starts in view. */
  readonly returningFrom: string | undefined;
}

/** Every bed. Zooming reflows the rows to the window's width, so the garden only ever scrolls up and down. */
export function BedsPicture({ scene, returningFrom }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<Anchor | null>(returningFrom ? { file: returningFrom, offset: 200 } : null);
  const wheeled = useRef(0);
  const frame = useRef<HTMLDivElement>(null);
  const { width: room, height } = useSize(scroller);
  // The scroll bar hangs outside the frame, and takes no room at all on some systems.
  const width = Math.min(room, useSize(frame).width);
  const [top, setTop] = useState(0);
  // The first render only finds the width.
  const beds = width > 0 ? scene.beds : NO_BEDS;
  // The rows out of sight wait until those in view are drawn.
  const overscan = useDeferredValue(width > 0 ? OVERSCAN : 0);
  const fitting = () => zoomToFit(beds, width, height);
  const opening = useMemo(() => zoomToOpen(beds, width, height), [beds, width, height]);
  const zoom = useGarden((state) => state.zoom) ?? opening;
  const layout = useMemo(() => fill(layOut(beds, width, zoom), height), [beds, width, height, zoom]);

  function zoomTo(
    next: number | undefined,
    around: Point = { x: width / 2, y: scroller.current!.scrollTop + height / 2 },
  ) {
    const near = plotNear(layout, around);
    if (!near) return;
    const plant = scene.plants.get(near.plot.file);
    if (next === undefined) return openPlant(plant ? firstFileOf(plant) : near.plot.file);
    if (next === zoom) return;
    anchor.current = { file: near.plot.file, offset: near.row.y + near.row.ground / 2 - scroller.current!.scrollTop };
    useGarden.setState({ zoom: next });
  }
  const zoomIn = (around?: Point) =>
    zoomTo(
      ZOOMS.find((step) => step > zoom),
      around,
    );
  function zoomOut(around?: Point) {
    const farthest = Math.min(fitting(), NEAR_ZOOM);
    zoomTo(ZOOMS.findLast((step) => step < zoom && step >= farthest) ?? zoom, around);
  }

  useLayoutEffect(() => {
    if (width === 0) return;
    const held = anchor.current;
    anchor.current = null;
    const row =
      held &&
      layout.rows.find(({ strips }) => strips.some(({ plots }) => plots.some(({ file }) => file === held.file)));
    if (row) scroller.current!.scrollTop = row.y + row.ground / 2 - held.offset;
    setTop(scroller.current!.scrollTop);
  }, [layout, width]);

  const arriving = useGarden((state) => state.arriving);
  useEffect(() => {
    const row = width > 0 && layout.rows.find(({ strips }) => strips.some(({ bed }) => bed.role === arriving));
    if (!row) return;
    scroller.current!.scrollTop = row.y;
    useGarden.setState({ arriving: null });
  }, [arriving, layout, width]);

  // React's own wheel listener is passive, and so cannot keep the browser from zooming the page.
  useEffect(() => {
    const element = scroller.current!;
    function onWheel(event: WheelEvent) {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      wheeled.current += event.deltaY;
      if (Math.abs(wheeled.current) < WHEEL_FOR_ONE_STEP) return;
      const box = element.getBoundingClientRect();
      (wheeled.current < 0 ? zoomIn : zoomOut)({
        x: event.clientX - box.left,
        y: event.clientY - box.top + element.scrollTop,
      });
      wheeled.current = 0;
    }
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  });

  return (
    <div ref={frame} className="beds">
      <div
        ref={scroller}
        className="beds-scroller"
        role="region"
        aria-label="Beds"
        tabIndex={0}
        onScroll={({ currentTarget }) => setTop(Math.round(currentTarget.scrollTop / SCROLL_STEP) * SCROLL_STEP)}
      >
        <LeafField
          style={{ height: layout.height }}
          leavesWithin={(from, to) => leavesWithin(scene, layout, from, to)}
          onPoint={zoom < NEAR_ZOOM ? (point) => zoomTo(1, point) : undefined}
        >
          {width > 0 &&
            rowsInView(layout, top - overscan, top + height + overscan).flatMap((row) =>
              row.strips.map((strip) => (
                <BedStrip key={strip.plots[0]!.file} scene={scene} row={row} strip={strip} zoom={zoom} />
              )),
            )}
        </LeafField>
      </div>
      <div className="beds-footer">
        <Legend />
        <ZoomControls onIn={() => zoomIn()} onOut={() => zoomOut()} onFit={() => zoomTo(fitting())} />
      </div>
    </div>
  );
}
