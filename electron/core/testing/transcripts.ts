import fs from 'node:fs';
import path from 'node:path';

/** The person's words, the agent's reply, a call of a tool, or any other record. */
export type Said =
  | string
  | { readonly reply: string }
  | { readonly tool: string; readonly input: object }
  | { readonly record: object };

export interface InventedSession {
  readonly id: string;
  readonly cwd: string;
  /** Each record comes a second after the one before. */
  readonly at?: string;
  readonly said: readonly Said[];
}

export function writeLines(file: string, records: readonly object[]): string {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  return file;
}

function recordOf(said: Said): object {
  if (typeof said === 'string') return { type: 'user', message: { role: 'user', content: said } };
  if ('record' in said) return said.record;
  const block =
    'reply' in said ? { type: 'text', text: said.reply } : { type: 'tool_use', name: said.tool, input: said.input };
  return { type: 'assistant', message: { role: 'assistant', content: [block] } };
}

export function claudeRecords({ id, cwd, at = '2026-03-02T09:00:00Z', said }: InventedSession): object[] {
  return said.map((one, index) => ({
    cwd,
    sessionId: id,
    uuid: `${id}-${index}`,
    timestamp: new Date(Date.parse(at) + index * 1000).toISOString(),
    ...recordOf(one),
  }));
}

/** Writes a transcript where Claude Code would, and gives its path. */
export function writeClaudeSession(home: string, session: InventedSession, records = claudeRecords(session)): string {
  return writeLines(
    path.join(home, '.claude', 'projects', session.cwd.replace(/\W/g, '-'), `${session.id}.jsonl`),
    records,
  );
}
