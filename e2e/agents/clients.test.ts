import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createHome } from '../harness/home';
import { askClient } from './ask-client';
import { type RealClient, recipes } from './recipes';

const clients = Object.keys(recipes) as RealClient[];
const VOICE = 'Open every post on a harbour at dawn.';
const LOOP = 'The leap-second table is unchecked';

const home = createHome("Åse's hjem");
const project = path.join(home.folder, 'tide tables');
const visit = (client: RealClient, more = {}) =>
  askClient({ client, home: home.folder, project, prompt: 'Say ok.', ...more });

beforeAll(async () => {
  const doomed = clients.map((client) => `- Keep the ${client} walrus fed.\n`).join('');
  home.commit({
    'AGENTS.md': `# Rules\n\n${doomed}`,
    'personal/my-voice.md': `- ${VOICE}\n`,
    'profiles/critic.md': 'You only review, in haiku.\n',
  });
  home.git('init', '--quiet', project);
  await home.json('setup', '--agents', clients.join());
  await home.json('project', 'add', project);
  await home.cli(['checkpoint', '--body', 'Converting the tables.', '--open-loop', LOOP], { cwd: project });
});

afterAll(() => home.remove());

describe.each(clients)('%s', (client) => {
  const [learned, pruned] = [`Draw ${client} charts in indigo.`, `Keep the ${client} walrus fed.`];
  let first: string[];

  test('is sent the voice file and the resume text', async () => {
    const call = recipes[client].toolCall('propose', {
      file: 'personal/my-voice.md',
      add: learned,
      why: 'The person said so.',
    });
    first = await visit(client, { script: [call, { say: 'Proposed.' }] });
    for (const text of [VOICE, LOOP, pruned]) expect(first[0]).toContain(text);
  });

  test('puts a proposal in the queue through MCP', async () => {
    expect(first[1]).toContain("waits for the person's review");
    expect(JSON.stringify(await home.json('queue'))).toContain(learned);
  });

  test('is not sent its text before approval', async () => {
    const prompt = `Port the ${client} almanac parser.`;
    const [request] = await visit(client, { prompt, script: [{ say: `The ${client} parser is half ported.` }] });
    expect(request).not.toContain(learned);
  });

  test('hands its unfinished work, with no checkpoint, to the next client', async () => {
    const [request] = await visit(clients[(clients.indexOf(client) + 1) % clients.length]!);
    expect(request).toMatch(new RegExp(`Last request: "?Port the ${client} almanac parser`));
    expect(request).toContain(`The ${client} parser is half ported.`);
  });

  test('is sent the approved text, and no longer a pruned entry', async () => {
    const item = (await home.json('queue')).find((one: object) => JSON.stringify(one).includes(learned));
    await home.json('approve', item.id);
    await home.json('prune', (await home.json('entries')).find(({ text }: { text: string }) => text === pruned).id);
    const [request] = await visit(client);
    expect(request).toContain(learned);
    expect(request).not.toContain(pruned);
  });

  test('in a worker profile, is sent its role and the resume text, and not the rest', async () => {
    const { env } = await home.json('profile', 'new', client, '--agent', client, '--template', 'critic');
    const [request] = await visit(client, { variables: env });
    expect(request).toContain('You only review, in haiku.');
    expect(request!.match(/# Resume: |leap-second/g)).toHaveLength(2);
    expect(request).not.toContain(VOICE);
  });
});

test('after all that the doctor finds nothing, no hook has logged trouble, and the sessions are closed', async () => {
  expect((await home.json('doctor')).filter(({ ok }: { ok: boolean }) => !ok)).toEqual([]);
  const log = path.join(home.env.XDG_STATE_HOME!, 'coppice', 'coppice.log');
  expect(fs.existsSync(log) ? fs.readFileSync(log, 'utf8') : '').toBe('');
  const runs = await home.json('timeline', '--kind', 'run', '--limit', '99');
  expect(new Set(runs.map(({ status }: { status: string }) => status))).toEqual(new Set(['completed']));
});
