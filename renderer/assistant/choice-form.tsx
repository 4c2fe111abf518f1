import { useState } from 'react';
import { agentTitles, assistantAgents } from '#shared/contract/agent-names';
import type { AssistantAgent, AssistantState } from '#shared/contract/assistant';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Select, TextField } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import './assistant.css';

type Choice = AssistantAgent | 'command' | 'off';

/** A client is chosen at once, and a command when it is saved. */
export function ChoiceForm({ state }: { readonly state: AssistantState }) {
  const [wantsCommand, setWantsCommand] = useState(false);
  const [command, setCommand] = useState(state.command ?? '');
  const task = useTask();
  const seconds = state.seconds ?? undefined;
  const choice: Choice = wantsCommand || state.command ? 'command' : (state.agent ?? 'off');
  const clients = assistantAgents.map((agent) => ({
    value: agent,
    label: agentTitles[agent] + (state.found.includes(agent) ? '' : ' (not found)'),
  }));

  function choose(next: Choice) {
    setWantsCommand(next === 'command');
    if (next === 'off') void task.run('assistant.off', {});
    else if (next !== 'command') void task.run('assistant.set', { agent: next, seconds });
  }

  return (
    <>
      <div className="assistant-choice">
        <Select<Choice>
          label="Who answers"
          value={choice}
          options={[{ value: 'off', label: 'Nobody' }, ...clients, { value: 'command', label: 'Another program' }]}
          onChange={choose}
        />
        {choice === 'command' && (
          <form
            className="stack"
            onSubmit={(event) => {
              event.preventDefault();
              void task.run('assistant.set', { command, seconds });
            }}
          >
            <TextField
              label="Command"
              hint="It reads the prompt on standard input and prints the answer. It runs with your rights."
              placeholder="ollama run qwen3"
              spellCheck={false}
              value={command}
              onChange={setCommand}
            />
            {command.trim() !== state.command && (
              <div className="row">
                <Button type="submit" busy={task.running}>
                  Use this command
                </Button>
              </div>
            )}
          </form>
        )}
      </div>
      <FailureNotice failure={task.error} />
    </>
  );
}
