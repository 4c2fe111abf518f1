import { useDeferredValue, useMemo } from 'react';
import { baseName } from '#shared/markdown/file-kinds';
import { useQuery } from '../../client/query';
import { navigate } from '../../client/router';
import { ROLE_MEANINGS } from '../../files/role-names';
import { Button } from '../../ui/button';
import { formatDate, plural } from '../../ui/format';
import { Notice } from '../../ui/notice';
import { act } from '../../ui/toast';
import { FileBudget, RoleSection, SuggestedMoves, closeUp } from '../close-up';
import { Gauge, percentOf } from '../gauge';
import { distinctNames } from '../../ui/short-names';
import { type Scene, countBuds, countTokens, isOfMemory } from '../scene';
import { partsOf, plantAt } from '../skills';
import { openPlant } from '../store';
import { ProjectSummary } from '../project/project-summary';
import { Census, countTones } from './census';

const MOST_BUDGETS = 5;

interface Props {
  readonly scene: Scene;
  /** The open plant, if there is one. */
  readonly file: string | null;
  readonly day: string | null;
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
  const names = distinctNames(fullest.map(({ file }) => file));
  return (
    fullest.length > 0 && (
      <section>
        <h2 className="eyebrow">Budgets</h2>
        {fullest.map((budget, index) => (
          <button
            key={budget.file}
            type="button"
            className="overview-budget"
            title={budget.file}
            onClick={() => openPlant(budget.file)}
          >
            <span className="truncate">{names[index]}</span> <span className="muted">{percentOf(budget)}% full</span>
            <Gauge budget={budget} />
          </button>
        ))}
      </section>
    )
  );
}

/** How the leaves of the memory, or of one plant, are doing. */
export function Overview({ scene, file, day }: Props) {
  const { plants, now } = scene;
  // Counting every leaf gets a task of its own, after the one that colours those in view.
  const vitals = useDeferredValue(scene.vitals);
  const plant = file ? plantAt(plants, file) : undefined;
  const project = plant?.project;
  // Mounting the suggestions would fetch their code ahead of the first picture.
  const isCodePending = closeUp.useIsPending();
  const counts = useMemo(() => {
    const counted = plant ? [plant] : file ? [] : [...plants.values()].filter(isOfMemory);
    return countTones(
      counted.flatMap(partsOf).flatMap((part) => vitals.get(part.file) ?? []),
      now,
    );
  }, [plant, file, plants, vitals, now]);
  const buds = file
    ? plant
      ? countBuds(scene, plant)
      : 0
    : [...scene.buds.values()].reduce((sum, count) => sum + count, 0);
  const title = day
    ? `On ${formatDate(day)}`
    : file
      ? 'This plant'
      : counts.firstAiling
        ? 'Some leaves need a look'
        : counts.tones.length > 0
          ? 'All is well'
          : 'The garden';
  return (
    <div className="overview">
      <section>
        <h2>{title}</h2>
        <p className="muted">
          {plant
            ? `${plural(countTokens(plant), 'token')} of entries, ${project ? `in a file that belongs to ${project.name}. Coppice changes the working file, and never stages or commits it` : ROLE_MEANINGS[plant.role]}.`
            : 'Each plant is a file or a skill, each branch a heading and each leaf an entry. Click a leaf to read it, or a name to open the plant.'}
        </p>
      </section>
      <section>
        <Census counts={counts} buds={buds} />
        {counts.firstAiling && !day && !project && (
          <Button onClick={() => navigate('prune', { file: file && counts.firstAiling })}>
            Go through the flagged entries
          </Button>
        )}
      </section>
      {file && !day && !project && <RoleSection file={file} />}
      {!day && !file && <LostPins />}
      {!day && !file && !isCodePending && <SuggestedMoves />}
      {!file && <ProjectSummary scene={scene} />}
      {!file && <Budgets scene={scene} />}
      {file && plant && !day && !project && (
        <section>
          <h2 className="eyebrow">{plant.parts ? `Budget of ${baseName(file)}` : 'Budget'}</h2>
          <FileBudget key={file} file={file} />
        </section>
      )}
    </div>
  );
}
