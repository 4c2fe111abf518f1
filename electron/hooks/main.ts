import { processEnvironment } from '../process-environment';
import { runHook } from '#core/app/quick';
import { readInput, writeOutput } from './standard-streams';

/** `coppice hook AGENT EVENT [--profile NAME] [--repo DIR]`, given the words after `hook`. Always exits with 0. */
export async function hookMain(words: readonly string[]): Promise<void> {
  const option = (name: string) => (words.includes(name) ? words[words.indexOf(name) + 1] : undefined);
  const [agent, event] = words;
  const call = { agent, event, profile: option('--profile'), repo: option('--repo'), parent: process.ppid };
  const answer = await runHook(processEnvironment(), { ...call, input: readInput() });
  writeOutput(`${JSON.stringify(answer)}\n`);
}
