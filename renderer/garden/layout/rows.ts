import { type Bed, type NamedSeedling, type Seedling, mergeBeds } from './beds';

/** Below this zoom, plants are too small for names, and are sketched instead of drawn leaf by leaf. */
export const NEAR_ZOOM = 0.6;
export const ZOOMS = [
  0.04, 0.05, 0.06, 0.07, 0.08, 0.09, 0.1, 0.115, 0.13, 0.16, 0.2, 0.25, 0.32, 0.4, 0.65, 0.72, 0.8, 0.9, 1, 1.3, 1.7,
  2.2,
] as const;

const FIRST_NEAR_ZOOM = ZOOMS.find((zoom) => zoom >= NEAR_ZOOM)!;
const USUAL_ZOOM = 0.8;

/** Below this zoom, titles would take more room than plants, so each top folder is one bed. */
const MERGED_ZOOM = 0.3;
const PLOT_WIDTH = 156;
const GAP = 12;
const PADDING = 10;
const TITLE_HEIGHT = 32;
const WIDEST_TITLE = 300;
const LABEL_HEIGHT = 62;
const LINE_HEIGHT = 16;
/** A generous guess, which spares measuring the names. */
const LETTER_WIDTH = 7.4;
/** A longer name needs more than two lines of a single plot. */
const LONG_NAME = 30;

export interface Plot {
  readonly file: string;
  readonly name: string;
  /** From the left of its strip. */
  readonly x: number;
  readonly width: number;
}

/** The part of a bed that lies in one row. */
export interface Strip {
  readonly bed: Bed;
  readonly x: number;
  readonly width: number;
  readonly plots: readonly Plot[];
  readonly first: boolean;
  readonly last: boolean;
}

export interface Row {
  readonly y: number;
  readonly height: number;
  /** From the top of the row to the soil, and how much of that plants may fill. */
  readonly ground: number;
  readonly headroom: number;
  readonly strips: readonly Strip[];
}

export interface Layout {
  readonly zoom: number;
  readonly rows: readonly Row[];
  readonly height: number;
}

type Run = Pick<Strip, 'bed' | 'first' | 'last'> & {
  readonly seedlings: readonly NamedSeedling[];
  readonly span: number;
};

// Plots come in a few sizes, so that nearly every edit leaves the plant's neighbours where they were.
const spanOf = ({ entries, name }: NamedSeedling) => (entries > 120 || name.length > LONG_NAME ? 2 : 1);
const heightOf = ({ entries }: Seedling) => (entries > 120 ? 320 : entries > 7 ? 226 : entries > 2 ? 120 : 66);

/** Close up, a bed is wide enough for most titles in full. The loaded bed also has room for its tokens. */
function titleWidthOf({ role, folder }: Bed, zoom: number): number {
  if (zoom < NEAR_ZOOM) return role === 'loaded' ? 210 : 150;
  return role === 'loaded' ? WIDEST_TITLE : Math.min(WIDEST_TITLE, Math.max(150, 40 + folder.length * LETTER_WIDTH));
}

function runsOf(bed: Bed, columns: number): Run[] {
  const runs: { seedlings: NamedSeedling[]; span: number }[] = [];
  for (const seedling of bed.seedlings) {
    if (!runs.length || runs.at(-1)!.span + spanOf(seedling) > columns) runs.push({ seedlings: [], span: 0 });
    runs.at(-1)!.seedlings.push(seedling);
    runs.at(-1)!.span += spanOf(seedling);
  }
  return runs.map((run, index) => ({ ...run, bed, first: index === 0, last: index === runs.length - 1 }));
}

/** Lays beds out in rows of the given width. Small beds stand side by side; a large one takes rows of its own. */
export function layOut(beds: readonly Bed[], width: number, zoom: number): Layout {
  const plotWidth = PLOT_WIDTH * zoom;
  const columns = Math.max(1, Math.floor((width - 2 * PADDING) / plotWidth));
  const need = (run: Run) => Math.max(titleWidthOf(run.bed, zoom), run.span * plotWidth + 2 * PADDING) + GAP;
  const needOfAll = (runs: readonly Run[]) => runs.reduce((sum, run) => sum + need(run), 0);
  const whole = (run: Run) => run.first && run.last;

  const shelves: Run[][] = [];
  for (const run of (zoom < MERGED_ZOOM ? mergeBeds(beds) : beds).flatMap((bed) => runsOf(bed, columns))) {
    const shelf = shelves.at(-1);
    if (shelf && whole(shelf[0]!) && whole(run) && needOfAll([...shelf, run]) <= width + GAP) shelf.push(run);
    else shelves.push([run]);
  }

  let y = 0;
  const rows = shelves.map((shelf): Row => {
    const stretch = (width + GAP) / needOfAll(shelf);
    const strips = shelf.map((run, index): Strip => {
      const stripWidth = need(run) * stretch - GAP;
      const unit = (stripWidth - 2 * PADDING) / (whole(run) ? run.span : Math.max(columns, run.span));
      let x = PADDING;
      const plots = run.seedlings.map((seedling) => {
        const plot = { file: seedling.file, name: seedling.name, x, width: unit * spanOf(seedling) };
        x += plot.width;
        return plot;
      });
      const { bed, first, last } = run;
      return { bed, first, last, plots, x: needOfAll(shelf.slice(0, index)) * stretch, width: stripWidth };
    });
    const headroom = Math.round(Math.max(...shelf.flatMap((run) => run.seedlings.map(heightOf))) * zoom);
    const ground = headroom + (shelf[0]!.first ? TITLE_HEIGHT : Math.ceil(14 * zoom));
    const wraps = strips.some(({ plots }) =>
      plots.some((plot) => plot.name.length * LETTER_WIDTH > plot.width - PADDING),
    );
    const labels = LABEL_HEIGHT + (wraps ? LINE_HEIGHT : 0);
    const row = {
      y,
      ground,
      headroom,
      strips,
      height: ground + (zoom < NEAR_ZOOM ? Math.ceil(30 * zoom) + Number(shelf[0]!.last) * 2 : labels),
    };
    y += row.height + (shelf[0]!.last ? GAP : 0);
    return row;
  });
  return { zoom, rows, height: Math.max(0, y - GAP) };
}

/** Where the beds do not fill the window, gives each row a share of the rest as sky. */
export function fill(layout: Layout, height: number): Layout {
  const spare = Math.floor(Math.min((height - layout.height) / layout.rows.length, 400 * layout.zoom));
  if (spare <= 0 || layout.zoom < NEAR_ZOOM) return layout;
  const rows = layout.rows.map((row, index) => ({
    ...row,
    y: row.y + index * spare,
    height: row.height + spare,
    ground: row.ground + spare,
    headroom: row.headroom + spare,
  }));
  return { ...layout, rows, height: layout.height + rows.length * spare };
}

/** The closest zoom at which every bed is in view, or else the farthest there is. */
export function zoomToFit(beds: readonly Bed[], width: number, height: number): number {
  let fitting: number = ZOOMS[0];
  for (const zoom of ZOOMS) {
    if (layOut(beds, width, zoom).height > height) break;
    fitting = zoom;
  }
  return fitting;
}

/** The zoom that a garden opens at: the one that shows all of it, unless that would be too far for names. */
export function zoomToOpen(beds: readonly Bed[], width: number, height: number): number {
  // This spares a large garden the many layouts from afar.
  if (layOut(beds, width, FIRST_NEAR_ZOOM).height > height) return USUAL_ZOOM;
  const fitting = zoomToFit(beds, width, height);
  return fitting < NEAR_ZOOM ? USUAL_ZOOM : fitting;
}

export function rowsInView({ rows }: Layout, top: number, bottom: number): Row[] {
  return rows.filter((row) => row.y < bottom && row.y + row.height > top);
}
