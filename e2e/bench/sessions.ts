import fs from 'node:fs';
import path from 'node:path';
import { type Said, writeClaudeSession } from '#core/testing/transcripts';
import { type Random, seededRandom } from '#core/testing/seeded-random';
import { createHome } from '../harness/home';
import { besideNode } from './commands';
import { type Row, timed, withPeak } from './measure';
import { sentence } from './sentences';

const GIGABYTE = 1e9;

const PLAIN_LOOP = `(async () => {
  for (const file of process.argv.slice(1))
    for await (const line of readline.createInterface({ input: fs.createReadStream(file) })) JSON.parse(line);
})()`;

/** About 1.3 MB, with seven messages of the person's, which is the mean of some published sessions. */
function inventSession(random: Random, texts: readonly string[]): Said[] {
  const text = (sentences: number) => Array.from({ length: sentences }, () => random.pick(texts)).join('\n');
  const call = (): Said[] => {
    const [output, file] = [text(random.below(90)), `/code/shop/src/part-${random.below(500)}.ts`];
    const use = random.pick([
      { tool: 'Bash', input: { command: `npm test -- ${file}` } },
      { tool: 'Read', input: { file_path: file } },
      { tool: 'Edit', input: { file_path: file, old_string: text(5), new_string: text(6) } },
    ]);
    const message = { role: 'user', content: [{ type: 'tool_result', content: output }] };
    return [{ reply: text(random.below(4)) }, use, { record: { type: 'user', message, toolUseResult: { output } } }];
  };
  return Array.from({ length: 7 }, () => [
    text(2),
    ...Array.from({ length: 20 }, call).flat(),
    { reply: text(12) },
  ]).flat();
}

export async function sessionRows(): Promise<Row[]> {
  const home = createHome();
  try {
    home.commit({ 'AGENTS.md': '- Be brief.\n' });
    const random = seededRandom(1);
    const texts = Array.from({ length: 5000 }, () => sentence(random));
    const files: string[] = [];
    for (let size = 0; size < GIGABYTE; size += fs.statSync(files.at(-1)!).size) {
      const cwd = path.join(home.folder, `project-${files.length % 20}`);
      files.push(writeClaudeSession(home.folder, { id: `s${files.length}`, cwd, said: inventSession(random, texts) }));
    }
    const baselineMs = timed(home, [process.execPath, '-e', PLAIN_LOOP, ...files]).ms;
    return [
      { work: 'sessions on, 1 GB', baselineMs, target: 1.5, ...withPeak(home, ['sessions', 'on', '--yes']) },
      await besideNode(home, 'sessions, nothing new', 4, () => ['sessions', '--json']),
    ];
  } finally {
    home.remove();
  }
}
