import { example, type Register } from '../../command';

export const open: Register = (program, action) => {
  program
    .command('open')
    .description('open the desktop app, or serve it where that cannot be done (the default)')
    .addHelpText('after', example('coppice open --repo ~/coppice-demo'))
    .action(action(async (session) => (await import('./opening')).openApp(session)));
};
