import { useMemo } from 'react';
import { baseName } from '#shared/markdown/file-kinds';
import { useQuery } from '../../client/query';
import { hrefOf, navigate } from '../../client/router';
import { FileBudget } from '../../health/file-budget';
import { Button } from '../../ui/button';
import { formatDate, formatNumber, plural } from '../../ui/format';
import { Notice } from '../../ui/notice';
import { act } from '../../ui/toast';
import { Gauge, percentOf } from '../gauge';
import { LeafIcon } from '../picture/foliage';
import { type Scene, countTokens } from '../scene';
import { openPlant } from '../store';
import { TONE_NAMES, type Tone, toneOf } from '../tone';

const MOST_BUDGETS = 5;

interface Props {
  readonly scene: Scene;
  /** The open plant, if there is one. */
  readonly file: string | null;
  readonly day: string | null;
}

function censusOf(vitals: Scene['vitals'], file: string | null, now: number) {
  const counts = new Map(Object.keys(TONE_NAMES).map((tone) => [tone as Tone, 0]));
  for (const plant of vitals.values()) {
    if (file && plant.file !== file) continue;
    for (const id in plant.leaves) {
      const tone = toneOf(plant.leaves[id], now);
      counts.set(tone, counts.get(tone)! + 1);
    }
  }
  return [...counts].filter(([, count]) => count > 0);
}

function LostPins() {
  return useQuery('curate.lostPins', {}).data?.map(({ id, file, text }) => (
    <Notice
      key={id}
      title="A pinned entry is gone"
      actions={
        <Button size="small" onClick={() => act('curate.unpin', { ids: [id] })}>
          Forget the pin
        </Button>
      }
    >
      “{text.slice(0, 200)}” was in {file}.
    </Notice>
  ));
}

function Budgets({ scene }: Pick<Props, 'scene'>) {
  const fullest = [...scene.budgets.values()].sort((a, b) => percentOf(b) - percentOf(a)).slice(0, MOST_BUDGETS);
  return (
    fullest.length > 0 && (
      <section>
        <h2 className="eyebrow">Budgets</h2>
        {fullest.map((budget) => (
          <button
            key={budget.file}
            type="button"
            className="overview-budget"
            title={budget.file}
            onClick={() => openPlant(budget.file)}
          >
            <span className="truncate">{baseName(budget.file)}</span>{' '}
            <span className="muted">{percentOf(budget)}% full</span>
            <Gauge budget={budget} />
          </button>
        ))}
      </section>
    )
  );
}

/** How the leaves of the garden, or of one plant, are doing. */
export function Overview({ scene, file, day }: Props) {
  const census = useMemo(() => censusOf(scene.vitals, file, scene.now), [scene.vitals, file, scene.now]);
  const plant = file ? scene.plants.get(file) : undefined;
  const buds = [...scene.buds].reduce((sum, [budding, count]) => (!file || budding === file ? sum + count : sum), 0);
  const ailing = census.some(([tone]) => tone === 'doubtful' || tone === 'withered');
  const title = day
    ? `On ${formatDate(day)}`
    : file
      ? 'This plant'
      : ailing
        ? 'Some leaves need a look'
        : census.length > 0
          ? 'All is well'
          : 'The garden';
  return (
    <div className="overview">
      <section>
        <h2>{title}</h2>
        <p className="muted">
          {plant
            ? `${plural(countTokens(plant), 'token')}, ${plant.loaded ? 'loaded in every session' : 'read when an agent opens the file'}.`
            : 'Each plant is a file, each branch a heading and each leaf an entry. Click a leaf to read it, or a name to open the plant.'}
        </p>
      </section>
      <section>
        <div className="census-bar" aria-hidden>
          {census.map(([tone, count]) => (
            <span key={tone} style={{ flexGrow: count, background: `var(--leaf-${tone})` }} />
          ))}
        </div>
        <ul className="census plain-list">
          {census.map(([tone, count]) => (
            <li key={tone}>
              <LeafIcon tone={tone} /> <span className="grow">{TONE_NAMES[tone]}</span> {formatNumber(count)}
            </li>
          ))}
          {buds > 0 && (
            <li>
              <LeafIcon tone="bud" />{' '}
              <a className="grow" href={hrefOf('review')}>
                proposed
              </a>{' '}
              {formatNumber(buds)}
            </li>
          )}
        </ul>
        {ailing && !day && <Button onClick={() => navigate('prune', { file })}>Go through the flagged entries</Button>}
      </section>
      {!day && !file && <LostPins />}
      {!file && <Budgets scene={scene} />}
      {plant && !day && (
        <section>
          <h2 className="eyebrow">Budget</h2>
          <FileBudget key={plant.file} file={plant.file} />
        </section>
      )}
    </div>
  );
}
