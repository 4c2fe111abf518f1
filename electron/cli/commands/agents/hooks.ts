import { Argument } from 'commander';
import { type HookFeature, hookFeatures, hookFeatureTexts } from '#shared/contract/agent-names';
import { CoppiceError } from '#shared/errors';
import { example, type Register } from '../../command';
import { colour, table } from '../../terminal';

export const hooks: Register = (program, action) => {
  program
    .command('hooks')
    .description('show what the agents’ hooks do, or turn one thing on or off')
    .addArgument(new Argument('[feature]').choices(hookFeatures))
    .addArgument(new Argument('[state]').choices(['on', 'off']))
    .addHelpText('after', example('coppice hooks ask off'))
    .action(
      action(async ({ call, print }, feature?: HookFeature, state?: string) => {
        if (feature && !state) throw new CoppiceError('usage', `Say whether ${feature} is to be on or off.`);
        const choices = await (feature
          ? call('agents.setHook', { feature, enabled: state === 'on' })
          : call('agents.hooks', {}));
        print(choices, () =>
          table(
            hookFeatures.map((one) => [
              one,
              choices[one] ? colour.green('on') : 'off',
              `${hookFeatureTexts[one].title}. ${hookFeatureTexts[one].detail}`,
            ]),
          ),
        );
      }),
    );
};
