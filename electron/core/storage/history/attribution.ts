import type { CommitHeader } from './patch';

const AGENT = /^(claude|codex|gemini|copilot|cursor|hermes|opencode|aider)(?![a-z])(.*)/i;

/** People are called Claude too, so a name counts only when it stands alone or with a sign of a program. */
function agentNamed(identity: string): string | null {
  const found = AGENT.exec(identity.replace(/^(?:github|openai|google) /i, ''));
  const isProgram = found && /^\s*(?:<|$)|\b(?:code|cli|agent|bot|opus|sonnet|haiku)\b|<noreply@/i.test(found[2]!);
  return isProgram ? found[1]!.toLowerCase() : null;
}

const trailers = (message: string, name: RegExp) => message.match(name)?.map((value) => value.trim()) ?? [];

/** The agent and the machine behind a commit, as far as it says. */
export function attribute({ author, message }: CommitHeader): { agent: string | null; machine: string | null } {
  const identities = [...trailers(message, /(?<=^co-authored-by:).{1,200}/gim), author];
  return {
    agent:
      trailers(message, /(?<=^Coppice-Agent:).{1,80}/gm).at(-1) ?? identities.map(agentNamed).find(Boolean) ?? null,
    machine: trailers(message, /(?<=^Coppice-Machine:).{1,80}/gm).at(-1) ?? null,
  };
}
