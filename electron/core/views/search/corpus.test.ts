import { expect, test } from 'vitest';
import { Corpus, pack } from './corpus';
import { markMatches } from './marks';

const items = [
  { text: 'Invoices are queued in Postgres, beside a great many other things that the service keeps.' },
  { title: 'Queue jobs in Postgres', text: 'One store is enough.' },
  { text: 'Back up the database nightly.', around: 'postgres notes' },
  { text: 'Zoë reviews the café’s menu in C++.' },
  { text: '每类工具贴一种颜色的标签，用Redis缓存。' },
  { text: 'デプロイは金曜日に行わない。' },
  { text: 'Tags are lower case.' },
  { text: 'Tabs, never spaces.', hidden: true },
  { text: 'Резервная копия каждую ночь.' },
];
const loadCorpus = (all) => new Corpus(all.map((item) => ({ item, packed: pack([item]), weight: 1 })));
const find = (query) =>
  loadCorpus(items)
    .search(query, ({ item }) => !item.hidden)
    .items.map(({ section }) => items.indexOf(section.item));

test.each([
  ['postgres', [1, 0, 2]],
  ['POSTG', [1, 0, 2]],
  ['postgers', [1, 0, 2]],
  ['ostgres', [1, 0, 2]],
  ['bostgres', [1, 0, 2]],
  ['why do we queue in postgres', [1, 0]],
  ['why did we decide on postgres?', [1, 0, 2]],
  ['Why didn’t we go with Postgres', [1, 0, 2]],
  ['Warum haben wir uns für Postgres entschieden?', [1, 0, 2]],
  ['为什么我们决定用postgres？', [1, 0, 2]],
  ['なぜPostgresに決めたのですか', [1, 0, 2]],
  ['how often is the database saved?', [2]],
  ['when is the database saved?', [2]],
  ['why did we decide on giraffes?', []],
  ['reviewing', [3]],
  ['zoe cafe', [3]],
  ['c++', [3]],
  ['ｒｅｄｉｓ', [4]],
  ['颜色', [4]],
  ['色', [4]],
  ['工具的颜色标签', [4]],
  ['金曜日 デプロイ', [5]],
  ['резервая', [8]],
  ['database nightly giraffe', [2]],
  ['database giraffe', []],
  ['.*', []],
  ['  ', []],
])('%j', (query, expected) => expect(find(query)).toEqual(expected));

test('a word that is only in hidden text is not taken for a slip', () => {
  expect(find('tabs')).toEqual([]);
  expect(find('tagz')).toEqual([6]);
});

test('marks what matched, in the text as written', () => {
  const marked = (text, query) =>
    markMatches(text, loadCorpus([{ text }]).search(query, () => true).spellings, 60)
      .map((run) => (run.matched ? `[${run.text}]` : run.text))
      .join('');
  expect(marked('**Zoë** likes\nthe Café', 'zoe cafe')).toBe('[Zoë] likes the [Café]');
  expect(marked(`${'word '.repeat(30_000)}needle at last`, 'neddle')).toMatch(/^…(word )+\[needle\] at last$/);
});
