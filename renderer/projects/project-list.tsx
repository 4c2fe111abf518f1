import type { ProjectSummary } from '#shared/contract/projects';
import { setParams } from '../client/router';
import { Badge } from '../ui/badge';
import { formatRelative } from '../ui/format';
import { useShortcuts } from '../ui/shortcuts';
import { VirtualList } from '../ui/virtual-list';
import { modeLabels } from './modes';

interface ProjectListProps {
  readonly projects: readonly ProjectSummary[];
  readonly selected: ProjectSummary;
}

export function ProjectList({ projects, selected }: ProjectListProps) {
  const active = projects.indexOf(selected);
  const select = (project = selected) => setParams({ project: project.slug });
  useShortcuts('Projects', [
    { keys: 'j', label: 'Next project', run: () => select(projects[active + 1]), palette: false },
    { keys: 'k', label: 'Previous project', run: () => select(projects[active - 1]), palette: false },
  ]);
  return (
    <VirtualList label="Projects" items={projects} keyOf={({ slug }) => slug} activeIndex={active}>
      {(project, index) => (
        <>
          {project.archived && !projects[index - 1]?.archived && <p className="eyebrow projects-divider">Archived</p>}
          <button
            type="button"
            className="projects-row"
            aria-current={project === selected}
            onClick={() => select(project)}
          >
            <span className="row">
              <strong className="grow truncate">{project.name}</strong>
              {!project.chosen && <Badge tone="info">new</Badge>}
            </span>
            <span className="small muted">
              {modeLabels[project.mode]}
              {project.lastActive && ` · ${formatRelative(project.lastActive)}`}
            </span>
          </button>
        </>
      )}
    </VirtualList>
  );
}
