import type { Environment } from '#core/base/environment';
import type { Checkout } from '#core/model/projects/checkout';

const PATIENCE_MS = 1000;

/** `git status --short`, without the index lock. Empty where git is missing or slow. */
export async function workingStatus(environment: Environment, { root }: Checkout): Promise<string[]> {
  const { spawnSync } = await import('node:child_process');
  // Inside a git hook these variables would point at another repository.
  const env = Object.fromEntries(Object.entries(environment.variables).filter(([name]) => !name.startsWith('GIT_')));
  const settings = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];
  const { status, stdout } = spawnSync('git', ['--no-optional-locks', ...settings, 'status', '--porcelain'], {
    cwd: root,
    env,
    encoding: 'utf8',
    timeout: PATIENCE_MS,
    windowsHide: true,
  });
  return status === 0 ? stdout.split('\n').filter(Boolean) : [];
}
