import fs from 'node:fs';
import { prepareRecall, recall } from '#shared/recall/recall';

const linesOf = (name: string) => fs.readFileSync(`e2e/fixtures/recall/${name}.txt`, 'utf8').trim().split('\n');
const items = prepareRecall(linesOf('records').map((text) => ({ text })));

/** The texts that an agent would be told at a prompt. */
export const recalledAt = (prompt: string) => recall(items, prompt).slice(0, 3).map(({ text }) => text);

/** Each prompt follows the line number of the record that it tries again. */
export const retries = linesOf('prompts').map((line) => {
  const [, number, prompt] = /^(\d+) (.*)/.exec(line)!;
  return { prompt: prompt!, isFound: recalledAt(prompt!).includes(items[Number(number) - 1]!.text) };
});
