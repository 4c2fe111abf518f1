import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createCore } from '#core/app/core';
import type { Environment } from '#core/base/environment';
import { type Files, scratchMemory } from './scratch';

export const NOTES = {
  'AGENTS.md': '# Rules\n\n- Use pnpm.\n- Never force-push.\n',
  'personal/my-voice.md': '# My voice\n\n- Open with a concrete scene.\n',
  'skills/personal-context/SKILL.md': '---\nname: personal-context\ndescription: The routine.\n---\n\nUse Coppice.\n',
};

/**
 * A scratch machine on which agents can be set up. A one-line script stands in for the built command line, so hooks
 * start no background work; the journeys run the real one.
 */
export function scratchMachine(files: Files = {}, variables: (home: string) => Record<string, string> = () => ({})) {
  const scratch = scratchMemory({ ...NOTES, ...files });
  const { home } = scratch;
  const script = path.join(home, 'cli.cjs');
  fs.writeFileSync(script, `console.log('{"serverInfo": {}}')`);
  const environment: Environment = {
    ...scratch.environment,
    variables: { ...scratch.environment.variables, ...variables(home) },
    launch: { executable: process.execPath, script },
  };
  const core = createCore({ environment, host: 'cli', via: 'terminal' });
  onTestFinished(core.close);
  const at = (file: string) => path.join(home, file);
  return {
    ...scratch,
    environment,
    call: core.call,
    at,
    /** Reads and writes by paths below the home, through links as a client would. */
    load: (file: string) => fs.readFileSync(at(file), 'utf8'),
    put(file: string, text: string | Buffer) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), text);
    },
    queue: () => core.call('review.queue', {}),
    faults: async () => (await core.call('agents.doctor', {})).filter(({ ok }) => !ok),
  };
}
