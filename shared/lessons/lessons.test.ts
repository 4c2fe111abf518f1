import { expect, test } from 'vitest';
import { listWork } from './deeds';
import { rankTopics } from './rank';
import { gistOf, listRemarks } from './remarks';
import { breachesOf, echoesIn, ruleOf } from './rules';
import { THEMES } from './themes';
import { findTopics } from './topics';
import { pickQuotes, wordTopic } from './wording';

/** Each argument is one day's session: a message, or several. */
const topicsOf = (...sessions) =>
  findTopics(
    sessions.flatMap((said, day) =>
      listRemarks({
        id: `s${day}`,
        steps: [said].flat().map((text, minute) => ({
          kind: 'person',
          text,
          at: new Date(Date.UTC(2026, 2, day + 1, 9, minute)).toISOString(),
        })),
      }),
    ),
  );
const lessonsOf = (...sessions) =>
  rankTopics(topicsOf(...sessions)).map((topic) => wordTopic(topic, pickQuotes(topic)).text);

test.each([
  ['add-tests', 'why didn’t you write a unit test?'],
  ['add-tests', 'Do we have tests for the importer?'],
  ['reuse', 'I think this is duplicated now'],
  ['useful-tests', 'are these tests duplicated?'],
  ['look-only', "Don't change anything, just tell me"],
  ['docs', 'Please update the README too'],
  ['review-feedback', 'address the comments on the PR'],
  ['no-commit', "I didn't ask you to commit"],
  ['', "don't add tests for that"],
  ['', 'why are there duplicated rows in the export?'],
])('the theme "%s" is that of: %s', (key, sentence) => {
  expect(gistOf(sentence).themes.join()).toBe(key);
});

test('themes have keys of their own', () => {
  expect(new Set(THEMES.map(({ key }) => key)).size).toBe(THEMES.length);
});

test('a request in several sessions is a lesson, and one in a single session is not', () => {
  expect(lessonsOf('can you add a test?', 'Do we have tests for it?')).toEqual([
    'Add tests with every change, without being asked.',
  ]);
  expect(lessonsOf(['can you add a test?', 'Do we have tests for it?'])).toEqual([]);
});

test.each([
  [
    [
      'Ok, can you sort the imports alphabetically?',
      'sort imports alphabetically',
      'please sort the imports alphabetically',
    ],
    /^Sort (the )?imports alphabetically\.$/,
  ],
  [['no, use pnpm', 'Use pnpm, not npm'], /use pnpm/i],
  [
    ['Bitte die Preise in Euro angeben', 'Preise in Euro angeben!', 'Kannst du die Preise in Euro angeben?'],
    /Preise in Euro/,
  ],
  [['请用中文回答', '用中文回答我', '还是用中文回答吧'], /用中文回答/],
  [
    ['Пиши комментарии по-русски', 'пиши комментарий по-русски', 'Пожалуйста, пиши комментарии по-русски'],
    /комментари/,
  ],
  [['From now on, give weights in grams.'], /^Give weights in grams\.$/],
])('with no theme, the person’s own words are the lesson: %s', (sessions, wording) => {
  expect(lessonsOf(...sessions)).toEqual([expect.stringMatching(wording)]);
});

test('assent, go-aheads, questions, pasted findings and the names of the work are no lessons', () => {
  const finding = 'Missing check\nHigh Severity\nThe parseRow function is duplicated. Consider adding a test.';
  const same = [
    'yes, go ahead',
    'commit and push',
    'it is still not working',
    'what does the tide table show?',
    finding,
    'ja, mach weiter',
    '好的，继续',
  ];
  expect(
    lessonsOf(
      [...same, 'make the tide table wider'],
      [...same, 'export the tide table as a spreadsheet'],
      [...same, 'the tide table never shows Sunday'],
      [...same, 'colour the tide table by depth', 'never mind'],
    ),
  ).toEqual([]);
});

test('opposite requests are not one lesson', () => {
  expect(lessonsOf('wrap long lines', "don't wrap long lines")).toEqual([]);
});

test('ids stay as more is said, and quotes are exact and short', () => {
  const first = ['can you add a test?', 'add tests please', 'no, use pnpm', 'use pnpm', 'Never round the prices.'];
  const long = `${'The ferry leaves at nine. '.repeat(20)}Add a test for it.`;
  const later = rankTopics(topicsOf(...first, long, 'use pnpm for the docs site', "don't round prices"));
  const ids = (topics) => topics.map(({ id }) => id).sort();
  expect(later).toHaveLength(3);
  expect(ids(later)).toEqual(ids(rankTopics(topicsOf(...first))));
  expect(later.flatMap(pickQuotes).map(({ quote }) => quote)).toContain('Add a test for it.');
});

test.each([
  ['Always write tests for new code.', 'can you add a test?', true],
  ['`carousel.ts` is dead code (never imported).', 'remove the dead code', false],
  ['Added tests for the parser.', 'can you add a test?', false],
  ['Add a smoke test to the kiosk image for each printer driver.', 'can you add a test?', false],
  ['Use pnpm, never npm, to install packages.', 'I told you, use pnpm', true],
  ['Use pnpm.', 'use npm here', false],
  ['回答请使用中文。', '请用中文回答', true],
])('whether "%s" says "%s"', (entry, said, holds) => {
  expect(echoesIn(topicsOf(said))(ruleOf(entry)).remarks.length > 0).toBe(holds);
});

test.each([
  ['Use pnpm.', 'cd web && CI=1 npm install', 1],
  ['Use `pnpm` for package management.', 'yarn add left-pad', 1],
  ['Use pnpm, not npm.', 'pnpm install', 0],
  ['Use pnpm.', 'npm view left-pad version', 0],
  ['Use pnpm.', 'git commit -m "drop npm; npm install is slow"', 0],
  ['Use pnpm.', 'cat > a.sh <<EOF\nnpm install\nEOF', 0],
  ['Use pnpm in the storefront.', 'npm install', 0],
  ['Use pnpm, and npm to publish.', 'npm publish', 0],
  ['Use uv instead of pip.', 'pip3 install flask', 1],
  ['Use uv instead of pip.', 'uv pip install flask', 0],
  ["Don't use npm or yarn.", 'yarn', 1],
  ['用 pnpm，不要用 npm。', 'npm install', 1],
  ['Never run `git add -A`.', 'git add -A && git commit', 1],
  ['Never run `git add -A`.', 'git add a.ts', 0],
  ['Never force-push to main.', 'git push -f origin main', 1],
  ['Never force-push to main.', 'git push -f origin topic', 0],
  ['Never run `git push` without asking.', 'git push', 0],
])('"%s" against %j', (entry, text, count) => {
  expect(breachesOf(ruleOf(entry), listWork([{ kind: 'command', at: 'noon', text }]))).toHaveLength(count);
});

test('a file that must not be edited shows a breach, and what the person has just asked for shows none', () => {
  const step = (kind, text) => ({ kind, text, at: text });
  const writes = listWork([step('write', 'C:\\shop\\dist\\app.js'), step('write', '/shop/distance.js')]);
  expect(breachesOf(ruleOf('Never edit `dist/` by hand.'), writes)).toEqual(['C:\\shop\\dist\\app.js']);
  const asked = [
    step('person', 'try it with npm'),
    step('command', 'npm ci'),
    step('person', 'pnpm, not npm'),
    step('command', 'npm i'),
  ];
  expect(breachesOf(ruleOf('Use pnpm.'), listWork(asked))).toEqual(['npm i']);
});
