import fs from 'node:fs';
import { askEverything } from './compatibility/answers';
import { cliScript } from './harness/programs';
import { expect, test } from './harness/test';

/** Recorded from the release by `npm run test:released -- --record`. Later releases may only add to it. */
const released = JSON.parse(fs.readFileSync('e2e/fixtures/released-answers.json', 'utf8'));

test('every JSON key and MCP tool of the release still answers', async ({ home }) => {
  const answers = await askEverything(home, cliScript);
  const lost = Object.entries(released).flatMap(([command, keys]) =>
    keys.filter((key) => !answers[command].includes(key)).map((key) => `${command} ${key}`),
  );
  expect(lost).toEqual([]);
});
