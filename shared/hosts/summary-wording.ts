import { agentTitles } from '../contract/agent-names';
import type { Summary } from '../contract/summary';
import { plural } from '../plural';

export function describeLoaded({ agents, files }: Summary['loaded']): string {
  if (files.length === 0) return 'No file is loaded yet, so agents start with nothing of this memory.';
  const what = `${plural(files.length, 'file')} at the start of every session`;
  if (agents.length === 0) return `No agent is connected to this memory. Once one is, it reads ${what}.`;
  const names = new Intl.ListFormat('en-GB').format(agents.map((agent) => agentTitles[agent]));
  return `${names} ${agents.length === 1 ? 'reads' : 'read'} ${what}.`;
}

export function describeStale({ stale: { entries, tokens, elsewhere }, loaded }: Summary): string {
  const share = Math.round((100 * tokens) / loaded.tokens) || 'under 1';
  const own =
    entries > 0
      ? `Clearing ${plural(entries, 'flagged entry')} would save ${share}% of what is loaded.`
      : 'Nothing that agents load looks stale.';
  return elsewhere > 0 ? `${own} Other files hold ${plural(elsewhere, 'flagged entry')}.` : own;
}

export function describeRepeated({ sessionsOn, transcripts, lessons }: Summary['repeated']): string {
  if (lessons.length > 0) return 'You keep asking for these, and the memory lacks them.';
  if (sessionsOn) return 'Nothing new. A lesson appears when you ask for the same thing in several sessions.';
  return transcripts > 0
    ? `Coppice can find it in the ${plural(transcripts, 'transcript')} that your agents left on this machine. It opens none until you turn sessions on.`
    : 'Coppice can find it in your agents’ transcripts. There are none on this machine yet.';
}
