import { ClipboardCopy } from 'lucide-react';
import { useState } from 'react';
import { RESUME_LIMIT } from '#shared/journal/resume';
import { useQuery } from '../client/query';
import { JournalLines } from '../timeline/journal-lines';
import { Button } from '../ui/button';
import { copyText } from '../ui/file-actions';
import { formatNumber } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { Section } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { Loaded } from '../ui/states';

const views = [
  { value: 'text', label: 'Text' },
  { value: 'lines', label: 'Tend lines' },
] as const;

export function ResumeSection({ project }: { readonly project: string }) {
  const [view, setView] = useState<'text' | 'lines'>('text');
  const resume = useQuery('journal.resume', { project });
  const standing = useQuery('journal.standing', view === 'lines' ? { project } : null);
  const text = resume.data?.text ?? '';
  useShortcuts('Projects', [
    { keys: 'y', label: 'Copy the resume text', run: () => copyText(text), enabled: text !== '' },
  ]);
  return (
    <Section
      title="What the next session reads first"
      description={`${formatNumber(text.length)} of ${formatNumber(RESUME_LIMIT)} characters`}
      actions={
        <div className="row">
          <Segmented label="View" value={view} options={views} onChange={setView} />
          <Button icon={ClipboardCopy} keys="y" disabled={!text} onClick={() => copyText(text)}>
            Copy
          </Button>
        </div>
      }
    >
      {view === 'text' ? (
        <Loaded query={resume}>{() => <Markdown className="projects-resume" text={text} />}</Loaded>
      ) : (
        <Loaded query={standing}>
          {(lines) =>
            lines.length > 0 ? (
              <JournalLines lines={lines} />
            ) : (
              <p className="muted">No journal line of this project still stands.</p>
            )
          }
        </Loaded>
      )}
    </Section>
  );
}
