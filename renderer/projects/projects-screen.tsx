import { FolderGit2, Plus } from 'lucide-react';
import { useState } from 'react';
import { findProject } from '#shared/journal/project';
import { useQuery } from '../client/query';
import { useRoute } from '../client/router';
import { Button } from '../ui/button';
import { Select } from '../ui/fields';
import { ScreenHeader } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { act } from '../ui/toast';
import { AddDialog } from './add-dialog';
import { modeOptions } from './modes';
import { ProjectList } from './project-list';
import { ProjectPage } from './project-page';
import './projects.css';

export function Screen() {
  const query = useQuery('projects.list', {});
  const asked = useRoute((route) => route.params.project);
  const [adding, setAdding] = useState(false);
  const add = () => setAdding(true);
  useShortcuts('Projects', [{ keys: 'shift+p', label: 'Add a project', run: add }]);
  const projects = query.data?.projects ?? [];
  const selected = findProject(projects, asked ?? '') ?? projects[0];
  return (
    <div className="projects">
      <div className="screen projects-side">
        <ScreenHeader title="Projects">
          <Button size="small" icon={Plus} aria-label="Add a project" onClick={add}>
            Add
          </Button>
        </ScreenHeader>
        {selected && <ProjectList projects={projects} selected={selected} />}
        {query.data && (
          <Select
            className="projects-default"
            label="Projects that agents find are"
            value={query.data.defaultMode}
            options={modeOptions}
            onChange={(mode) => act('projects.setDefault', { mode })}
          />
        )}
      </div>
      <div className="screen">
        <Loaded query={query}>
          {() =>
            selected ? (
              <ProjectPage
                key={selected.slug}
                project={selected}
                others={projects.filter((other) => other !== selected)}
              />
            ) : (
              <Empty
                icon={FolderGit2}
                title="No projects yet"
                actions={
                  <Button variant="primary" keys="shift+p" onClick={add}>
                    Add a folder
                  </Button>
                }
              >
                A project appears when an agent starts work in it. Each has its own journal, runbook and resume text.
              </Empty>
            )
          }
        </Loaded>
      </div>
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
