import type { Profile } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import type { Environment } from '#core/base/environment';
import { agentData } from '#core/base/agent-folders';
import { readSetup } from '../setup-record';

export const profileHome = (environment: Environment, name: string) =>
  agentData(environment, 'profiles', name.toLowerCase());

export function readProfiles(environment: Environment): Profile[] {
  return (readSetup(environment)?.installations ?? []).flatMap(({ agent, variables, profile }) =>
    profile
      ? [
          {
            ...profile,
            agent,
            home: profileHome(environment, profile.name),
            env: { ...variables, COPPICE_PROFILE: profile.name },
          },
        ]
      : [],
  );
}

export function findProfile(environment: Environment, name: string): Profile {
  const found = readProfiles(environment).find((profile) => profile.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw new CoppiceError('not-found', `There is no profile called ${name}.`, 'See coppice profile list.');
}

/** The client's program, and the variables that send it to the profile's home. */
export function profileLaunch(environment: Environment, name: string) {
  const { agent, env } = findProfile(environment, name);
  return { command: agent, variables: env };
}
