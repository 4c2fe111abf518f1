import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createHome } from '../harness/home';
import { askClient } from './ask-client';
import { type RealClient, recipes } from './recipes';

test.each(Object.keys(recipes) as RealClient[])(
  'what was said to %s before set-up is found afterwards',
  async (client) => {
    const home = createHome("Åse's hjem");
    onTestFinished(home.remove);
    const project = path.join(home.folder, 'tide tables');
    const [prompt, reply] = ['Measure the estuary in fathoms.', 'It is nine deep.'];
    home.git('init', '--quiet', project);
    await askClient({ client, home: home.folder, project, prompt, script: [{ say: reply }] });

    home.commit({ 'AGENTS.md': '- Be brief.\n' });
    await home.json('sessions', 'on');
    const hits = await home.json('search', 'estuary fathoms');
    expect(hits).toMatchObject([{ kind: 'session', text: prompt, project: 'tide-tables' }]);
    expect(await home.json('sessions', hits[0].id)).toMatchObject({
      agent: client,
      steps: [
        { kind: 'person', text: prompt },
        { kind: 'agent', text: reply },
      ],
    });
    expect((await home.json('doctor')).filter(({ check }: { check: string }) => check === 'transcripts')).toEqual([]);
  },
);
