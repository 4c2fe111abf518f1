import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createHome } from '../harness/home';
import { cliScript } from '../harness/programs';
import { askClient, runClient } from './ask-client';
import { type RealClient, recipeFor, recipes } from './recipes';

const PAIR = {
  id: 'e1',
  kind: 'duplicate',
  quote: 'idempotent',
  other: 'e2',
  otherQuote: 'same result',
  why: 'One rule.',
};
/** What a client offers although it was asked for no tools. None of these writes or runs anything. */
const HARMLESS = { codex: ['message_user', 'request_user_input', 'view_image'] };

test.each(Object.keys(recipes) as RealClient[])(
  '%s gives a second opinion with no tool that writes or runs, fires no hook and leaves no session',
  async (client) => {
    const home = createHome("Åse's hjem");
    onTestFinished(home.remove);
    home.commit({ 'AGENTS.md': '- Jobs must be idempotent.\n- Running a task again leaves the same result.\n' });
    // The run's own folder is Coppice's, so the settings that a recipe gives a project go into the home.
    for (const [file, content] of Object.entries(recipeFor(client).projectFiles ?? {}))
      home.write({ [path.join(home.folder, file)]: JSON.stringify(content) });
    await home.json('setup', '--agents', client);
    await home.json('assistant', 'set', client);
    const project = path.join(home.folder, 'tide tables');
    home.git('init', '--quiet', project);
    const calls = path.join(home.folder, 'calls');
    const launcher = path.join(home.env.XDG_DATA_HOME, 'coppice/bin/coppice');
    fs.writeFileSync(launcher, `#!/bin/sh\necho "$*" >> "${calls}"\necho '{}'\n`);

    const words = [process.execPath, cliScript, 'check', '--ask', '--yes'];
    const visit = { client, home: home.folder, project, prompt: 'Say ok.' };
    const { tools } = await runClient({
      ...visit,
      borrower: { words, answer: JSON.stringify({ stale: [PAIR], cleared: [] }) },
    });
    expect(fs.existsSync(calls) && fs.readFileSync(calls, 'utf8')).toBe(false);
    expect(tools.filter((tool) => !HARMLESS[client]?.includes(tool))).toEqual([]);
    expect(await home.json('entries')).toMatchObject([
      { flags: [{ assistant: 'raised' }] },
      { flags: [{ kind: 'duplicate' }] },
    ]);
    await home.json('sessions', 'on');
    expect(await home.json('sessions')).toEqual([]);

    // The same home does fire its hooks in a session of the person's.
    await askClient(visit);
    expect(fs.readFileSync(calls, 'utf8')).toContain(`hook ${client}`);
  },
);
