#!/usr/bin/env node
/** Hooks and checkpoints run in every agent session, so they are served before the full program loads. */
async function main(words: string[]): Promise<void> {
  if (words[0] === 'hook' && words.length > 2 && !words.includes('--help')) {
    return (await import('../hooks/main')).hookMain(words.slice(1));
  }
  // A reader such as `head` may close the pipe early, which is no failure of ours.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (words.includes('checkpoint')) {
    const { quickCheckpoint } = await import('./commands/journal/quick-checkpoint');
    if (await quickCheckpoint(words)) return;
  }
  const [{ cacheCompiledCode }, { processEnvironment }] = await Promise.all([
    import('../compile-cache'),
    import('../process-environment'),
  ]);
  cacheCompiledCode(
    processEnvironment(),
    words.find((word) => /^(status|propose|approve|search|sync)$/.test(word)) ?? 'other',
  );
  await (await import('./program')).runProgram(process.argv);
}

void main(process.argv.slice(2));
