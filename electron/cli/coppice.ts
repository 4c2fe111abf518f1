#!/usr/bin/env node
import { cacheCompiledCode } from '../compile-cache';
import { processEnvironment } from '../process-environment';

const FREQUENT = /^(start|prompt|stop|checkpoint|status|propose|approve|search|sessions|sync)$/;

/** Hooks, checkpoints and the list of sessions are served before the full program loads. */
async function main(words: string[]): Promise<void> {
  cacheCompiledCode(processEnvironment(), words.find((word) => FREQUENT.test(word)) ?? 'other');
  if (words[0] === 'hook' && words.length > 2 && !words.includes('--help')) {
    return (await import('../hooks/main')).hookMain(words.slice(1));
  }
  // A reader such as `head` may close the pipe early, which is no failure of ours.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (words.includes('checkpoint')) {
    const { quickCheckpoint } = await import('./commands/journal/quick-checkpoint');
    const report = await quickCheckpoint(processEnvironment(), words);
    if (report !== null) return void process.stdout.write(`${report}\n`);
  }
  if (words.includes('sessions')) {
    const list = await (await import('./commands/sessions/quick-list')).quickList(processEnvironment(), words);
    if (list !== null) return void process.stdout.write(`${list}\n`);
  }
  await (await import('./program')).runProgram(process.argv);
}

// The launcher passes this for an AppImage's sake.
if (process.argv[2] === '--no-sandbox') process.argv.splice(2, 1);
void main(process.argv.slice(2));
