import { CoppiceError } from '../errors';
import { slugOf } from '../journal/project';
import { type AgentName, agentNames, agentTitles, isAgentName } from './agent-names';

/** Who needs an entry. The name of a project or a machine is its slug. */
export type Scope =
  | { readonly kind: 'everywhere' }
  | { readonly kind: 'agent'; readonly name: AgentName }
  | { readonly kind: 'project' | 'machine'; readonly name: string };

export const EVERYWHERE: Scope = { kind: 'everywhere' };

export const SCOPE_FORMS = 'everywhere, agent:codex, project:shop or machine:laptop';

/** Reads a scope as it is typed and as methods take it, such as `project:shop`. */
export function parseScope(typed: string): Scope {
  const [first = '', ...rest] = typed.split(':');
  const [kind, name] = [first.trim().toLowerCase(), slugOf(rest.join(':'))];
  if (kind === 'everywhere' && rest.length === 0) return EVERYWHERE;
  if (kind !== 'agent' && kind !== 'project' && kind !== 'machine')
    throw new CoppiceError('usage', `${JSON.stringify(typed)} is not a scope.`, `Write it like ${SCOPE_FORMS}.`);
  if (!name) throw new CoppiceError('usage', `The scope "${kind}:" needs a name.`, `Write it like ${SCOPE_FORMS}.`);
  if (kind !== 'agent') return { kind, name };
  if (isAgentName(name)) return { kind, name };
  throw new CoppiceError('usage', `There is no agent called ${name}.`, `The agents are ${agentNames.join(', ')}.`);
}

export const formatScope = (scope: Scope) => (scope.kind === 'everywhere' ? scope.kind : `${scope.kind}:${scope.name}`);

/** Words that can follow "for" in a sentence. */
export function describeScope(scope: Scope): string {
  if (scope.kind === 'everywhere') return 'every session';
  return scope.kind === 'agent' ? agentTitles[scope.name] : `the ${scope.kind} ${scope.name}`;
}
