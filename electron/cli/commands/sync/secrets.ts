import type { SecretFound } from '#shared/contract/sync';
import { placeOfSecret } from '#shared/hosts/sync-wording';
import { example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';

function secretLines(secrets: readonly SecretFound[]): string[] {
  if (secrets.length === 0) return ['Nothing in the commits to send looks like a secret.'];
  return [
    ...secrets.flatMap((secret) => [
      `${colour.bold(secret.id)}  ${secret.kind} in ${oneLine(placeOfSecret(secret), 200)}`,
      `  ${oneLine(secret.excerpt, 200)}`,
    ]),
    colour.dim('Leave one out with coppice secrets omit ID, or pass a false alarm with coppice secrets allow ID.'),
  ];
}

export const secretsCommand: Register = (program, action) => {
  const secrets = program
    .command('secrets')
    .description('list what looks like a secret in the commits to send')
    .allowExcessArguments(false)
    .addHelpText('after', example('coppice secrets', 'coppice secrets omit 9c1e44d07ab2'))
    .action(
      action(async (session) => {
        const found = await session.call('sync.secrets', {});
        session.print(found, () => secretLines(found));
      }),
    );
  secrets
    .command('allow')
    .description('let a false alarm be sent')
    .argument('<ids...>')
    .addHelpText('after', example('coppice secrets allow 9c1e44d07ab2'))
    .action(
      action(async (session, ids: string[]) => {
        session.requirePerson('Sending what looks like a secret');
        session.print(await session.call('sync.allowSecrets', { ids }), () => 'Allowed. Run coppice sync to send it.');
      }),
    );
  secrets
    .command('omit')
    .description('rebuild the unpushed commits without a secret')
    .argument('<ids...>')
    .addHelpText('after', example('coppice secrets omit 9c1e44d07ab2'))
    .action(
      action(async (session, ids: string[]) => {
        const result = await session.call('sync.omitSecrets', { ids });
        session.print(result, () => [
          'Left out. Run coppice sync to send the rest.',
          colour.dim(`The old commits stay on this machine, under ${result.rescue}.`),
        ]);
      }),
    );
};
