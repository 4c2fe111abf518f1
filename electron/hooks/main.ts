import fs from 'node:fs';
import { processEnvironment } from '../process-environment';
import { runHook } from './run-hook';

/** A client that keeps the pipe open must not be kept waiting. */
const PATIENCE = 1000;

function readInput(): Promise<string> {
  if (fs.fstatSync(0).isCharacterDevice()) return Promise.resolve('');
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    const finish = () => {
      clearTimeout(timer);
      process.stdin.destroy();
      resolve(Buffer.concat(chunks).toString());
    };
    const timer = setTimeout(finish, PATIENCE);
    process.stdin
      .on('data', (chunk) => chunks.push(chunk))
      .on('end', finish)
      .on('error', finish);
  });
}

/** `coppice hook AGENT EVENT [--profile NAME] [--repo DIR]`, given the words after `hook`. Always exits with 0. */
export async function hookMain(words: readonly string[]): Promise<void> {
  const option = (name: string) => (words.includes(name) ? words[words.indexOf(name) + 1] : undefined);
  const [agent, event] = words;
  const call = { agent, event, profile: option('--profile'), repo: option('--repo'), parent: process.ppid };
  const answer = await runHook(processEnvironment(), { ...call, input: await readInput() });
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
