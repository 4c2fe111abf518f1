import { CoppiceError } from '#shared/errors';
import { describeSecrets, findSecrets } from '#shared/safety/secrets';

/** Stops text with a secret in it from being stored. `what` names it, as the subject of a sentence. */
export async function refuseSecrets(what: string, ...texts: (string | null | undefined)[]): Promise<void> {
  const found = await findSecrets(texts.filter(Boolean).join('\n'));
  if (found.length)
    throw new CoppiceError(
      'secret',
      `${what} holds what looks like ${describeSecrets(found)}, so nothing was stored.`,
      'Say where the secret is kept instead of what it is.',
    );
}
