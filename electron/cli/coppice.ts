#!/usr/bin/env node
// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

void import('./program').then(({ runProgram }) => runProgram(process.argv));
