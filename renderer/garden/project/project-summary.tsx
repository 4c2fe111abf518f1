import { ChevronDown, ChevronRight } from 'lucide-react';
import { groupBy } from '#shared/collections';
import type { Plant } from '#shared/contract/garden';
import { Chip } from '../../ui/chip';
import { formatNumber, plural } from '../../ui/format';
import { NO_FILTER } from '../filter';
import type { Scene } from '../scene';
import { useGarden } from '../store';
import './project.css';

const byProject = (plants: Iterable<Plant>) => [
  ...groupBy(
    [...plants].filter(({ project }) => project),
    ({ project }) => project!.slug,
  ).values(),
];

/** Counts the projects that have instruction files of their own, and shows or hides their beds. */
export function ProjectsChip({ plants }: { readonly plants: Iterable<Plant> }) {
  const isShown = useGarden((state) => state.showsProjects);
  const count = byProject(plants).length;
  return (
    count > 0 && (
      <Chip
        pressed={isShown}
        title={isShown ? 'Fold the projects’ own files away' : 'Show the projects’ own files'}
        onClick={() => useGarden.setState({ showsProjects: !isShown, openFile: null })}
      >
        {isShown ? <ChevronDown /> : <ChevronRight />}
        {plural(count, 'project')}
      </Chip>
    )
  );
}

/** Each project with the number of its flagged entries, which a click lists. */
export function ProjectSummary({ scene }: { readonly scene: Scene }) {
  const projects = byProject(scene.plants.values());
  return (
    projects.length > 0 && (
      <section>
        <h2 className="eyebrow">Projects’ own files</h2>
        {projects.map((plants) => {
          const { file, project } = plants[0]!;
          const leaves = plants.flatMap((plant) => Object.values(scene.vitals.get(plant.file)?.leaves ?? {}));
          const flagged = leaves.filter(({ flags }) => flags).length;
          const filter = {
            ...NO_FILTER,
            text: file.slice(0, -project!.file.length),
            flag: flagged > 0 ? ('any' as const) : NO_FILTER.flag,
          };
          return (
            <button
              key={project!.slug}
              type="button"
              className="project-row row"
              onClick={() => useGarden.setState({ filter, view: 'list' })}
            >
              <span className="grow truncate">{project!.name}</span>{' '}
              <span className="muted">
                {flagged > 0 ? `${formatNumber(flagged)} flagged` : plural(plants.length, 'file')}
              </span>
            </button>
          );
        })}
      </section>
    )
  );
}
