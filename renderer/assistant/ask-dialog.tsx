import { useState } from 'react';
import { jobTitles } from '#shared/assistant/wording';
import type { Answered, AssistantJob } from '#shared/contract/assistant';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Progress } from '../ui/meter';
import { FailureNotice, Notice } from '../ui/notice';
import { Loaded } from '../ui/states';
import { ChoiceForm } from './choice-form';
import { ResultView } from './result-view';
import { SendingView } from './sending-view';

const PURPOSES: Readonly<Record<AssistantJob, string>> = {
  opinion: 'Your assistant looks for stale entries that the rules miss, and confirms or clears their flags.',
  tighten: 'Your assistant shortens and merges entries. Rules check each rewrite, and you review the proposal.',
  lessons: 'Your assistant groups what you have said, finds what the rules missed, and words each as one rule.',
};

interface AskDialogProps {
  readonly job: AssistantJob;
  readonly file?: string;
  readonly onClose: () => void;
}

export function AskDialog({ job, file, onClose }: AskDialogProps) {
  const [include, setInclude] = useState<string[]>([]);
  const [result, setResult] = useState<Answered>();
  const task = useTask();
  const state = useQuery('assistant.state', {});
  const request = { job, file, include };
  const preview = useQuery('assistant.preview', state.data?.on && !result ? request : null, { keepPrevious: true });
  const sending = preview.data?.prompts.length ? preview.data : undefined;
  const isAnswered = sending?.prompts.every((prompt) => prompt.isAnswered);
  const proposal = result?.job === 'tighten' && result.id;

  function close() {
    task.cancel();
    onClose();
  }

  async function send(fresh: boolean) {
    setResult(await task.run('assistant.ask', { ...request, digest: sending!.digest, fresh }));
  }

  function body() {
    if (result) return <ResultView result={result} />;
    if (task.running) return <Progress progress={task.progress} label="Asking" />;
    // The choice stays in view, so that an assistant that fails can be changed here.
    return (
      <Loaded query={state}>
        {(chosen) => (
          <>
            <ChoiceForm state={chosen} />
            {chosen.on ? (
              <Loaded query={preview} label="Gathering what to send">
                {(data) => <SendingView job={job} sending={data} include={include} onInclude={setInclude} />}
              </Loaded>
            ) : (
              <Notice tone="neutral" title="Choose one of your agents as the assistant.">
                It runs under your own sign-in and can only suggest. You see what would be sent before anything is.
              </Notice>
            )}
          </>
        )}
      </Loaded>
    );
  }

  const isPreparing = !result && !task.running;
  return (
    <Dialog
      title={job === 'tighten' ? `Tighten ${file}` : jobTitles[job] + (file ? ` on ${file}` : '')}
      description={PURPOSES[job]}
      size="wide"
      isBusy={task.running}
      onClose={close}
      footer={
        <>
          <Button onClick={close}>{result ? 'Close' : 'Cancel'}</Button>
          {isPreparing && isAnswered && <Button onClick={() => send(true)}>Ask again</Button>}
          {isPreparing && (
            <Button variant="primary" busy={preview.loading} disabled={!sending} onClick={() => send(false)}>
              {isAnswered ? 'Use its answer' : 'Send'}
            </Button>
          )}
          {proposal && (
            <Button variant="primary" onClick={() => navigate('review', { item: proposal })}>
              Review
            </Button>
          )}
        </>
      }
    >
      <FailureNotice failure={task.error} />
      {body()}
    </Dialog>
  );
}
