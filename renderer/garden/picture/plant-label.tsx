import type { CSSProperties } from 'react';
import { Breakable } from '../../files/path-text';
import { plural } from '../../ui/format';
import { Gauge, percentOf } from '../gauge';
import { type Scene, countLeaves } from '../scene';
import { firstFileOf, partsOf } from '../skills';
import { openPlant } from '../store';

interface Props {
  readonly scene: Scene;
  readonly file: string;
  readonly name: string;
  readonly style: CSSProperties;
}

/** The name under a plant, which opens it. A long name takes two lines. */
export function PlantLabel({ scene, file, name, style }: Props) {
  const plant = scene.plants.get(file);
  const budget = scene.budgets.get(file);
  const files = plant ? partsOf(plant).length : 0;
  const note = [
    plant ? plural(countLeaves(plant), 'entry') : 'not planted yet',
    files > 1 && plural(files, 'file'),
    budget && `${percentOf(budget)}% full`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <button
      type="button"
      className="plant-label"
      style={style}
      title={file}
      aria-label={`${name} ${note}`}
      disabled={!plant}
      onClick={() => openPlant(firstFileOf(plant!))}
    >
      <span className="plant-name">
        <Breakable path={name} />
      </span>
      <span className="plant-note">{note}</span>
      {budget && <Gauge budget={budget} />}
    </button>
  );
}
