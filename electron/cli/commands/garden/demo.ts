import { type Register, example } from '../../command';
import { plain } from '../../terminal';

const quoted = (folder: string) => (/^[\w./:\\-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", `'\\''`)}'`);

export const demo: Register = (program, action) =>
  program
    .command('demo')
    .description('write an invented memory with history to try things on')
    .argument('<dir>', 'an empty or missing folder')
    .addHelpText('after', example('coppice demo ~/coppice-demo'))
    .action(
      action(async ({ call, print }, folder: string) => {
        const made = await call('garden.demo', { folder });
        print(made, () => [
          `Wrote a demo memory to ${plain(made.folder)}.`,
          `Open it with: coppice --repo ${plain(quoted(made.folder))}`,
        ]);
      }),
    );
