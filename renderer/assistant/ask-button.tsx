import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import { jobTitles } from '#shared/assistant/wording';
import type { AssistantJob } from '#shared/contract/assistant';
import { Button } from '../ui/button';
import { AskDialog } from './ask-dialog';

/** Opens a job's dialog, which sends nothing until the person says so. */
export function AskButton({ job, file }: { readonly job: AssistantJob; readonly file?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Sparkles} onClick={() => setOpen(true)}>
        {job === 'tighten' ? 'Tighten' : jobTitles[job]}
      </Button>
      {isOpen && <AskDialog job={job} file={file} onClose={() => setOpen(false)} />}
    </>
  );
}
