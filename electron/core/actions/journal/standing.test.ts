import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const project = 'billing';
const redis = { title: 'Queue invoice jobs in Redis', why: 'it is there', project };
const postgres = { title: 'Queue invoice jobs in Postgres', why: 'one store', project };

function journal(files = {}) {
  const { call, read } = scratchMemory({ 'AGENTS.md': '- Be brief.\n', ...files });
  return {
    call,
    read,
    checkpoint: (lines) => call('journal.checkpoint', { body: 'Queues', project, ...lines }),
    resume: async () => (await call('journal.resume', { project })).text,
  };
}

test('an amended decision is marked in the resume, the timeline and search', async () => {
  const { call, checkpoint, resume } = journal();
  const { path } = await checkpoint({ decisions: ['Retry three times.', `${redis.title}. It is quick.`] });
  const remark = (await call('decisions.list', {})).find(({ title }) => title.startsWith('Retry'));
  const first = await call('decisions.record', redis);
  await call('decisions.record', { title: 'Send mail at once', why: 'volume', amends: [first.id, remark.id] });
  const text = await resume();
  expect(text).toContain(`- (replaced in part by “Send mail at once”) ${redis.title}.`);
  expect(text).toContain('- (unreviewed) (replaced in part by “Send mail at once”) Retry three times.');
  expect(text).not.toContain('It is quick');
  const amended = { title: redis.title, status: 'accepted', amendedBy: ['Send mail at once'] };
  expect(await call('journal.timeline', { kinds: ['decision'] })).toMatchObject([{ amendedBy: undefined }, amended]);
  expect(await call('search.find', { words: 'redis' })).toMatchObject([amended]);
  expect((await call('journal.item', { id: path })).record.resumePrompt).toContain('once”) Retry three times.');
});

test('a checkpoint’s decision falls to a record that rejects it, and the reason is kept', async () => {
  const { call, checkpoint, resume } = journal({
    'projects/billing/decisions/0001-kafka.md':
      '# 1. Stream through Kafka\n\n## Status\n\nRejected\n\n## Decision\n\nKafka.\n',
  });
  const { path } = await checkpoint({ decisions: [redis.title, 'Cache sessions in Redis', 'Stream through Kafka'] });
  const { id } = await call('decisions.record', { ...postgres, rejected: ['Redis: lost jobs on restart'] });
  const text = await resume();
  expect(text).toContain('Rejected: Redis (lost jobs on restart).');
  expect(text).toContain('Cache sessions in Redis');
  expect(text).not.toContain(redis.title);
  expect(text.match(/.*Kafka/g)).toEqual(['- (rejected) Stream through Kafka']);
  expect(await call('decisions.get', { id })).toMatchObject({ checkpoint: null, supersedes: [{ title: redis.title }] });
  const { lines } = (await call('journal.item', { id: path })).record;
  expect(lines.slice(1).map(({ state }) => state)).toEqual(['superseded', 'standing', 'rejected']);
});

test('a successor does not take the checkpoint of what it replaces', async () => {
  const { call, checkpoint } = journal();
  const { path } = await checkpoint({ decisions: [redis.title] });
  const first = await call('decisions.record', redis);
  await call('decisions.record', { ...redis, title: `${redis.title} streams`, supersedes: [first.id] });
  expect((await call('decisions.list', {})).map((each) => each.checkpoint)).toEqual([null, path]);
});

test('superseding a record that was never accepted does not make it have held', async () => {
  const text = '# 1. Serve tea\n\nDate: 2024-05-06\n\n## Status\n\nProposed\n\n## Decision\n\nTea.\n';
  const { call, read } = journal({ 'adr/0001-tea.md': text });
  await call('decisions.record', { title: 'Serve coffee', why: 'taste', supersedes: ['1'] });
  expect(read('adr/0001-tea.md')).toMatch(/^Superseded by \[Serve coffee\]\S+; was Proposed$/m);
  expect(await call('decisions.list', { on: '2025-01-01' })).toEqual([]);
});

test('the resume prompt holds what stands, and does not point at the file', async () => {
  const { call, checkpoint } = journal();
  const { path } = await checkpoint({ openLoops: ['Who pays?', 'Which bank?'], nextActions: ['Ring Ann', 'Ship it'] });
  const read = async () => (await call('journal.item', { id: path })).record;
  const { lines } = await read();
  for (const [text, state] of Object.entries({ 'Who pays?': 'closed', 'Ring Ann': 'retired' }))
    await call('journal.mark', { source: path, line: lines.find((line) => line.text === text).line, state });
  const { resumePrompt } = await read();
  expect(resumePrompt).toMatch(/Queues[^]*Which bank\?[^]*Ship it/);
  expect(resumePrompt).not.toMatch(/Who pays|Ring Ann|\.md/);
});
