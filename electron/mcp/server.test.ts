import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test } from 'vitest';
import { scratchMachine } from '#core/testing/scratch-machine';
import { createCore } from '#core/app/core';
import { createMcpServer } from './server';

async function connected({ start = () => ({}), root = undefined } = {}) {
  const machine = scratchMachine();
  const core = createCore({ environment: machine.environment, host: 'mcp', via: 'mcp' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'some-client', version: '1' }, { capabilities: root ? { roots: {} } : {} });
  if (root)
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: [{ uri: pathToFileURL(machine.at(root)).href }],
    }));
  await Promise.all([
    createMcpServer(core.call, machine.environment, start(machine.at)).connect(far),
    client.connect(near),
  ]);
  onTestFinished(() => client.close());
  async function use(name, input = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? 'Error: ' : ''}${content[0].text}`;
  }
  return { ...machine, agentCore: core, client, use };
}

test('it has nine tools, and no way to a verdict', async () => {
  const { client, agentCore } = await connected();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual([
    'answer',
    'checkpoint',
    'crystal',
    'decide',
    'pending',
    'propose',
    'read',
    'resume',
    'search',
  ]);
  expect(JSON.stringify(tools) + client.getInstructions()).not.toMatch(/approv/i);
  await expect(agentCore.call('review.approve', { ids: ['x'] })).rejects.toMatchObject({ code: 'forbidden' });
});

test('a proposal waits unseen by read and search, and its rejection is told with the reason', async () => {
  const { use, queue, call } = await connected();
  expect(await use('propose', { file: 'AGENTS.md', add: 'Use the fish shell.', why: 'Seen twice' })).toContain('waits');
  const [item] = await queue();
  expect(item.claims.agent).toBe('some-client');
  expect(await use('read', { file: 'AGENTS.md' })).not.toContain('fish');
  expect(await use('search', { words: 'fish' })).not.toContain('Use the fish');
  expect(await use('search', { words: 'pnpm' })).toMatch(/AGENTS\.md.*Use pnpm/);
  expect(await use('pending')).toMatch(/Waiting[^]*fish[^]*Rejected:\n- nothing/);
  await call('review.reject', { ids: [item.id], why: 'I use zsh.' });
  expect(await use('pending')).toMatch(/nothing[^]*fish.*I use zsh/);
});

test('search leaves out what an edit in place has added', async () => {
  const { use, write, read } = await connected();
  write({ 'AGENTS.md': `${read('AGENTS.md')}- Never use pnpm offline.\n` });
  expect(await use('search', { words: 'pnpm' })).toBe('- AGENTS.md (entry): Use pnpm.');
});

test('checkpoints come back in the resume, and a decision is a proposal', async () => {
  const { use, queue } = await connected();
  await use('checkpoint', { body: 'Converting tables.', project: 'tide', openLoops: ['Leap seconds'] });
  expect(await use('resume', { project: 'tide' })).toContain('Leap seconds');
  expect(await use('crystal', { body: 'Tables converted.', project: 'tide' })).toMatch(/^Saved .*sessions/);
  await use('decide', {
    title: 'Store metres',
    why: 'The source does.',
    rejected: [{ option: 'Feet', reason: 'Rounding' }],
  });
  expect((await queue()).map(({ files }) => files[0])).toEqual([expect.stringMatching(/^decisions\//)]);
});

test.each([
  ['an argument', { start: (at) => ({ agent: 'cursor', in: at('day job') }) }],
  ['its roots', { start: () => ({ agent: 'cursor', in: '${workspaceFolder}' }), root: 'day job' }],
])('a client that starts the server at home names an ignored project by %s', async (_, options) => {
  const { use, put, call, at } = await connected(options);
  put('day job/plan.txt', '');
  await call('projects.add', { folder: at('day job') });
  await call('projects.set', { name: 'day job', mode: 'ignored' });
  expect(await use('checkpoint', { body: 'Secret work.' })).toMatch(/^Error: .*ignored/);
});

test('bad input is explained', async () => {
  const { use } = await connected();
  expect(await use('read', { file: '../.gitconfig' })).toMatch(/^Error: .*outside the memory/);
  expect(await use('read', { file: 'gone.md' })).toMatch(/^Error: .*no text file/);
  expect(await use('propose', { file: 'AGENTS.md', why: 'x' })).toMatch(/^Error: Give exactly one/);
});

test("the answer to a prompt goes through the assistant's checks, and needs the prompt's ticket", async () => {
  const { client, use, commit, queue, agentCore } = await connected();
  commit({ 'AGENTS.md': '- Please always read the notes in docs/a.md.\n- You should really sign the tags.\n' });
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual([
    'second-opinion',
    'tighten',
    'word-lessons',
  ]);
  const { messages } = await client.getPrompt({ name: 'tighten', arguments: { file: 'AGENTS.md' } });
  const task = JSON.parse(/\{"job".*\}/.exec(messages[0].content.text)[0]);
  const answer = JSON.stringify({
    rewrites: [
      { from: ['e1'], into: ['Read the notes.'] },
      { from: ['e2'], into: ['Sign tags.'] },
    ],
  });
  expect(await use('answer', { ...task, ticket: 'guess', answer })).toMatch(/^Error: No prompt has this ticket/);
  expect(await use('answer', { ...task, answer })).toMatch(/waits for review[^]*drops the path “docs\/a.md”/);
  expect(await queue()).toMatchObject([{ claims: { source: 'assistant' }, changes: [{ after: 'Sign tags.' }] }]);
  await expect(agentCore.call('assistant.ask', { job: 'opinion', digest: '' })).rejects.toMatchObject({
    code: 'forbidden',
  });
});
