import type { Environment } from '#core/base/environment';
import { type Fitted, fittedOf } from './fitted';
import type { Fitting } from './fitting';
import { planSettings, planSettingsRemoval } from './settings-files';
import type { Step } from './step';
import { planWholeFile, planWholeFileRemoval } from './whole-files';

/** Null when the fitting is already in place. */
export function planFitting(environment: Environment, owner: string, fitting: Fitting): Step | null {
  return fitting.kind === 'settings'
    ? planSettings(environment, owner, fitting)
    : planWholeFile(environment, owner, fitting);
}

function planRemoval(environment: Environment, owner: string, fitted: Fitted): Step {
  return (fitted.kind === 'settings' ? planSettingsRemoval : planWholeFileRemoval)(environment, owner, fitted);
}

/**
 * The steps after which a home has these fittings and no others of Coppice's, or none of that purpose.
 * With no fittings, that is `unlink`.
 */
export function planSteps(
  environment: Environment,
  owner: string,
  fittings: readonly Fitting[],
  purpose?: string,
): Step[] {
  const wanted = new Set(fittings.map((fitting) => fitting.path));
  const unwanted = fittedOf(environment, owner).filter(
    (fitted) => !wanted.has(fitted.path) && fitted.purpose === (purpose ?? fitted.purpose),
  );
  return [
    ...unwanted.reverse().map((fitted) => planRemoval(environment, owner, fitted)),
    ...fittings.flatMap((fitting) => planFitting(environment, owner, fitting) ?? []),
  ];
}
