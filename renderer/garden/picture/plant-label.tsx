import type { CSSProperties } from 'react';
import { plural } from '../../ui/format';
import { Gauge, percentOf } from '../gauge';
import { type Scene, countLeaves } from '../scene';
import { openPlant } from '../store';

/** A name longer than this goes without its extension. */
const LONG_NAME = 17;
const RECORD_NAME = /^(?:\d{4}-\d\d-\d\d-|(?=\d{3,}-))(.+)\.md$/;

interface Props {
  readonly scene: Scene;
  readonly file: string;
  readonly name: string;
  readonly style: CSSProperties;
}

/** The name under a plant, which opens it. A long name gives up its folder before its own letters. */
export function PlantLabel({ scene, file, name, style }: Props) {
  const plant = scene.plants.get(file);
  const budget = scene.budgets.get(file);
  const cut = name.lastIndexOf('/');
  const last = name.slice(Math.max(0, cut));
  const note = plant ? plural(countLeaves(plant), 'entry') : 'not planted yet';
  // A decision is one entry under a long name, which says more than the count does.
  const record = plant && !budget && countLeaves(plant) === 1 && RECORD_NAME.exec(name)?.[1];
  if (record) {
    return (
      <button type="button" className="plant-label" style={style} title={file} onClick={() => openPlant(file)}>
        <span className="plant-record">{record.replace(/[-_]/g, ' ')}</span>
      </button>
    );
  }
  return (
    <button
      type="button"
      className="plant-label"
      style={style}
      title={file}
      disabled={!plant}
      onClick={() => openPlant(file)}
    >
      <span className="plant-name">
        {cut >= 0 && <span className="plant-folder">{name.slice(0, cut)}</span>}
        <span className="plant-file">{name.length > LONG_NAME ? last.replace(/\.md$/, '') : last}</span>
      </span>{' '}
      <span className="plant-note">
        {note}
        {budget && ` · ${percentOf(budget)}% full`}
      </span>
      {budget && <Gauge budget={budget} />}
    </button>
  );
}
