import { Archive, Gem, History, Merge } from 'lucide-react';
import { useState } from 'react';
import type { ProjectSummary } from '#shared/contract/projects';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { formatRelative, plural } from '../ui/format';
import { Menu } from '../ui/menu';
import { ScreenBody } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { act } from '../ui/toast';
import { LocalEntries } from './local-entries';
import { MergeDialog } from './merge-dialog';
import { ModeSection } from './mode-section';
import { RecordDialog } from './record-dialog';
import { ResumeSection } from './resume-section';

interface ProjectPageProps {
  readonly project: ProjectSummary;
  readonly others: readonly ProjectSummary[];
}

export function ProjectPage({ project, others }: ProjectPageProps) {
  const { slug, name, mode, archived, checkpoints, crystals, lastActive } = project;
  const [dialog, setDialog] = useState<'merge' | 'checkpoint' | 'crystal' | null>(null);
  const close = () => setDialog(null);
  const recorded = mode !== 'ignored';
  const showTimeline = () => navigate('timeline', { project: slug });
  const more = [
    { label: 'Roll up a crystal…', icon: Gem, run: () => setDialog('crystal'), enabled: recorded },
    { label: 'Merge into…', icon: Merge, run: () => setDialog('merge'), enabled: others.length > 0 },
    {
      label: archived ? 'Unarchive' : 'Archive',
      icon: Archive,
      run: () => act('projects.archive', { name: slug, archived: !archived }),
    },
  ];
  useShortcuts('Projects', [
    { keys: 't', label: 'Show on the timeline', run: showTimeline },
    { keys: 'n', label: 'Write a checkpoint', run: () => setDialog('checkpoint'), enabled: recorded },
    ...more,
  ]);
  return (
    <div className="screen">
      <div className="row wrap projects-head">
        <div className="grow">
          <h2 className="truncate">{name}</h2>
          <p className="small muted">
            {[
              plural(checkpoints, 'checkpoint'),
              plural(crystals, 'crystal'),
              lastActive && `active ${formatRelative(lastActive)}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <Button icon={History} keys="t" onClick={showTimeline}>
          Timeline
        </Button>
        <Button keys="n" disabled={!recorded} onClick={() => setDialog('checkpoint')}>
          Checkpoint
        </Button>
        <Menu items={more} />
      </div>
      <ScreenBody className="stack projects-body">
        <ModeSection project={project} />
        <LocalEntries project={slug} />
        {recorded && <ResumeSection project={slug} />}
      </ScreenBody>
      {dialog === 'merge' && <MergeDialog project={project} others={others} onClose={close} />}
      {(dialog === 'checkpoint' || dialog === 'crystal') && (
        <RecordDialog kind={dialog} project={slug} onClose={close} />
      )}
    </div>
  );
}
