import { processEnvironment } from '../process-environment';
import { runHook } from '#core/app/quick';
import { readInput, writeOutput } from './standard-streams';

/** PowerShell may pass a hook's output through the console's code page, which only ASCII survives. */
const inAscii = (json: string) =>
  json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** `coppice hook AGENT EVENT [--profile NAME] [--repo DIR]`, given the words after `hook`. Always exits with 0. */
export async function hookMain(words: readonly string[]): Promise<void> {
  const option = (name: string) => (words.includes(name) ? words[words.indexOf(name) + 1] : undefined);
  const [agent, event] = words;
  const call = { agent, event, profile: option('--profile'), repo: option('--repo'), parent: process.ppid };
  const answer = await runHook(processEnvironment(), { ...call, input: readInput() });
  const json = JSON.stringify(answer);
  writeOutput(`${process.platform === 'win32' ? inAscii(json) : json}\n`);
}
