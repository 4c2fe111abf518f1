import { hasCode } from '#shared/errors';
import type { Call } from '#shared/contract/methods';
import type { ChangeVerdict, QueueItem, ShownChange } from '#shared/contract/review';
import { acceptance, canEdit, contradictedBy, isWarned } from '#shared/hosts/verdict-plan';
import { colour, plain } from '../../terminal';
import type { WalkConsole } from './walk-console';
import { describeChange, describeSource } from './walk-text';

export type Leaving = 'skip' | 'undo' | 'quit';

const LEAVING: Record<string, Leaving> = { s: 'skip', z: 'undo', q: 'quit' };

/** Offers some keys, and waits for one of them or for one that leaves the item. */
export async function choose(terminal: WalkConsole, offered: Record<string, string | false | undefined>) {
  const all = Object.entries({ ...offered, s: 'skip', z: 'undo', q: 'quit' }).filter(([, label]) => label);
  terminal.print(all.map(([key, label]) => `${colour.bold(key)} ${colour.dim(label)}`).join('  '));
  for (;;) {
    const key = await terminal.key();
    const [, label] = all.find(([known]) => known === key) ?? [];
    if (!label) continue;
    terminal.print(`› ${label}`);
    return { key, leaving: LEAVING[key] };
  }
}

function reword(terminal: WalkConsole, change: ShownChange): ChangeVerdict[] {
  const whole = change.kind === 'file';
  try {
    const edited = terminal.edit(whole ? change.after! : `${change.after}\n`, change.file);
    const text = whole ? edited : edited.trimEnd();
    if (text.trim()) return [{ ...acceptance(change), text: text === change.after ? undefined : text }];
    terminal.print('The text was left empty, so nothing was decided.');
  } catch (error) {
    if (!hasCode(error, 'cancelled')) throw error;
    terminal.print(`${plain(error.message)} ${error.hint}`);
  }
  return [];
}

/** Asks for a verdict on each change. Nothing is written until the item has them all. */
export async function askVerdicts(
  call: Call,
  terminal: WalkConsole,
  item: QueueItem,
): Promise<ChangeVerdict[] | Leaving> {
  const verdicts: ChangeVerdict[] = [];
  while (verdicts.length < item.changes.length) {
    const rest = item.changes.slice(verdicts.length);
    const change = rest[0]!;
    const contradicted = contradictedBy(item, change);
    terminal.print(...describeChange(item, change));
    const { key, leaving } = await choose(terminal, {
      a: 'accept',
      r: 'reject',
      w: 'why not',
      e: canEdit(change) && 'edit',
      u: contradicted.length > 0 && change.after !== null && 'supersede',
      A: rest.length > 1 && 'accept rest',
      R: rest.length > 1 && 'reject rest',
      v: 'source',
      b: verdicts.length > 0 && 'back',
    });
    if (leaving) return leaving;
    if (key === 'a') verdicts.push(acceptance(change));
    if (key === 'r') verdicts.push({ n: change.n, accept: false });
    if (key === 'e') verdicts.push(...reword(terminal, change));
    if (key === 'u') verdicts.push({ ...acceptance(change), supersedes: contradicted });
    if (key === 'R') for (const { n } of rest) verdicts.push({ n, accept: false });
    if (key === 'b') verdicts.pop();
    if (key === 'v') terminal.print(describeSource(await call('review.source', { id: item.id })).join('\n'));
    if (key === 'w') {
      const why = await terminal.line('Why not? ');
      if (why !== null) verdicts.push({ n: change.n, accept: false, why: why.trim() || undefined });
    }
    if (key === 'A') {
      verdicts.push(acceptance(change));
      // The rest is printed as it is accepted, and a warning stops the run.
      for (const next of rest.slice(1)) {
        if (isWarned(item, next)) break;
        terminal.print(...describeChange(item, next));
        verdicts.push(acceptance(next));
      }
    }
  }
  return verdicts;
}
