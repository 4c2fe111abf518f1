import { example, type Register } from '../../command';
import { printDone } from '../../print-done';

export const remember: Register = (program, action) =>
  program
    .command('remember <text>')
    .description('add your own entry at once, with no review')
    .option('--file <file>', 'default: personal/about-me.md, or else AGENTS.md')
    .option('--under <heading>', 'the section to add it to')
    .addHelpText('after', example('coppice remember "I write in British English." --file personal/my-voice.md'))
    .action(
      action(async (session, text: string, options: { file?: string; under?: string }) => {
        session.requirePerson('Adding an entry without review');
        printDone(session, await session.call('curate.remember', { text, ...options }));
      }),
    );
