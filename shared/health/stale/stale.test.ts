import { expect, test } from 'vitest';
import { parseFile } from '../../markdown/parse';
import { findPairs } from '../pairs/pairs';
import { workHistoryIn } from './work-history';

const read = (text) => workHistoryIn(parseFile('MEMORY.md', text).entries);
const signs = (text) => read(text).signs.map(([, { kind, quote }]) => `${kind}: ${quote}`);

test.each([
  ['| Day | What |\n|---|---|\n| 2031-03-02 | Shipped the label printer |', 'log: 2031-03-02'],
  ['| Day | What |\r\n|---|---|\r\n| 2 March 2031 | Label printer |\r\n', 'log: 2 March 2031'],
  ['- Refactored the importer.', 'log: Refactored'],
  ['## RECENT CHANGES\n\n- Dark mode for the invoice page', 'log: RECENT CHANGES'],
  ['## Modifications récentes\n\n- Mode sombre des factures', 'log: Modifications récentes'],
  ['- 修复了导入器的崩溃', 'log: 修复了'],
  ['- 2031-03-02: Painted the shed\n- 2031-03-04: Moved is what the oven needs to be', 'log: Painted'],
  ['- ~~Uploads time out~~ RESOLVED', 'finished: ~~Uploads time out~~'],
  ['- `OldBanner.tsx`: DELETED', 'finished: DELETED'],
  ['- [X] Rename the queue', 'finished: [X]'],
  ['## Erledigt\n\n- Warteschlange umbenennen', 'finished: Erledigt'],
  ['- 412 stars as of 3 May 2031', 'snapshot: as of 3 May 2031'],
  ['- Router.tsx: 310 lines', 'snapshot: 310 lines'],
  ['- Phase 2 pending', 'snapshot: pending'],
])('%j is work history', (text, sign) => expect(signs(text)[0]).toBe(sign));

test.each([
  '| Due | What |\n|---|---|\n| 2031-03-02 | Renew the lease |',
  '## Recent\n\n### Lessons\n\n- Fixed ports collide on shared hosts',
  '- Removed the cache because it served old prices.',
  '- Merged branches are deleted after a week.',
  '- Fixed width fonts in tables',
  '- Shipped artifact: `bin/tool`',
  '- Published her first novel on 9 July 2015.',
  '## Changelog skill\n\n- Its sources are listed in the skill',
  '## Capabilities\n\n- [x] Reads PDF files',
  '## Fixed costs\n\n- Rent is paid on the first',
  '- Retired, do not recreate: the nightly digest (DELETED)',
  '- [ ] Rename the queue',
  '- Keep files under 300 lines',
  '- Status is one of open, pending, done',
  '- The API listens on port 8080',
])('%j only looks like it', (text) => expect(signs(text)).toEqual([]));

test.each([
  ['The carousel was removed.', ['carousel']],
  ['`oldQueue` and `old_worker` no longer exist.', ['oldQueue', 'old_worker']],
  ['We switched from Jest to Vitest.', ['Jest']],
  ['The flag in `main.ts` was removed.', []],
  ['`cache.ts` should be removed.', []],
  ['`Banner` was removed from the home page.', []],
])('%j removes %j', (text, names) => expect(read(text).removals.map(([, { name }]) => name)).toEqual(names));

const pairs = (files) =>
  findPairs(
    Object.entries(files).flatMap(([file, text]) => parseFile(file, text).entries.map((entry) => ({ ...entry, file }))),
  ).map(({ kind }) => kind);

test('a list of what is forbidden agrees with a ban, and disagrees with an order', () => {
  const forbidden = '## Things the agent may not do\n\n- Merge PRs\n';
  expect(pairs({ 'a.md': forbidden, 'b.md': '- You MUST NOT merge PRs' })).toEqual(['duplicate']);
  expect(pairs({ 'a.md': forbidden, 'b.md': '- Always merge PRs' })).toEqual(['contradiction']);
});

test.each([
  '**orders:**\n- `id uuid pk`\n\n**users:**\n- `id uuid pk`',
  '**Models:**\n- Inherit from `Base`\n\n**Tests:**\n- Inherit from `Case`',
  '- **Flask 3.0** - web framework\n- **Flask Login 0.6** - web framework sessions',
  '- Unit tests exist for `CartPage`\n- No unit tests for `LoginForm`',
  '- **Reason:** orders have no owner field\n- **Unblock when:** orders have an owner field',
  '- As a baker, I want to see stock levels so that flour never runs out\n- As a baker, I want to print price labels so that the counter looks tidy',
  '- **Version control:** Git, hosted remotely\n- Version control integration (Git)',
  '- **Ada** (main): plans the work\n  - Model: large, with a long context\n- **Bo** (helper): plans the work\n  - Model: large, with a long context',
  '- Ask for at least three reviewers\n- Ask for at most three reviewers',
  '- The laptop has 16 GB of RAM\n- The workstation has 64 GB of RAM',
])('%j holds no pair', (text) => expect(pairs({ 'a.md': text })).toEqual([]));

test('an index that restates its topic file is a duplicate', () => {
  const index =
    '- **WARNING: coupon totals round twice** -- `applyCoupon` in `cart/totals.ts:40` drops a cent on refunds';
  expect(pairs({ 'MEMORY.md': index, 'review.md': '- Coupon totals round twice in applyCoupon' })).toEqual([
    'duplicate',
  ]);
});

test('two files that define one field repeat each other, and two date footers do not', () => {
  const defined = {
    'a.md': '- `paid_at`: set once the money arrives',
    'b.md': '- **Paid (`paid_at`):** day of settlement',
  };
  expect(pairs(defined)).toEqual(['duplicate']);
  expect(pairs({ 'a.md': 'Updated on 02.06.2031', 'b.md': 'Updated on 02.06.2031' })).toEqual([]);
});
