import { execFile } from 'node:child_process';
import type { Environment } from '#core/base/environment';

type Variables = Environment['variables'];

const MARK = '--coppice-environment--';
/** What the core reads, and what git and ssh need in order to reach a remote as they do from a terminal. */
const WANTED =
  /^(PATH|SSH_\w+|GIT_(SSH\w*|CONFIG_GLOBAL|SSL_\w+)|GNUPGHOME|\w+_PROXY|COPPICE_REPO|\w+_HOME|\w+_CONFIG_DIR)$/i;

/**
 * An app started from the Dock or a launcher has not been through the person's shell profile, so it would miss their
 * git and their agents. Gives the variables unchanged where the shell fails or takes too long.
 */
export async function withLoginShell({ platform, variables, home }: Environment): Promise<Variables> {
  const shell = variables.SHELL;
  if (platform === 'win32' || !shell || variables.TERM) return variables;
  const output = await new Promise<string>((resolve) => {
    const options = { cwd: home, env: variables, timeout: 5000, killSignal: 'SIGKILL' } as const;
    // A profile may print a greeting, hence the marks.
    const script = `echo ${MARK}; /usr/bin/env; echo ${MARK}`;
    execFile(shell, ['-i', '-l', '-c', script], options, (_error, stdout) => resolve(stdout)).stdin?.end();
  });
  const pairs = [...(output.split(MARK)[1] ?? '').matchAll(/^(\w+)=(.*)$/gm)];
  return {
    ...variables,
    ...Object.fromEntries(pairs.filter(([, name]) => WANTED.test(name!)).map(([, name, value]) => [name, value])),
  };
}
