import { amendersOf } from '#shared/decisions/chains';
import { decisionsAt, timeOf } from '#core/actions/journal/decisions';
import { factsOf, type Listed, type Lister } from './listed';

/** A decision inside a checkpoint is read with that checkpoint. */
export const listDecisions: Lister = async (loaded) =>
  [...(await decisionsAt(loaded, null))].reverse().flatMap((decision): Listed[] => {
    const { id, title, file: source, status, project, agent, machine } = decision;
    const at = timeOf(decision);
    if (!at) return [];
    const allDay = (!decision.at && decision.date.length <= 10) || undefined;
    const rejected = decision.rejected.map(({ option, reason }) => `- Rejected: ${option}${reason && ` (${reason})`}`);
    const amendedBy = amendersOf(decision);
    const successors = (partly: boolean) =>
      decision.supersededBy.flatMap(({ title: own, partial }) => (partial === partly ? own : [])).join('; ');
    const read = () => ({
      decision: id,
      text: [decision.why || decision.choice, rejected.join('\n')].join('\n\n').trim(),
      facts: factsOf({
        'Superseded by': successors(false),
        'Replaced in part by': successors(true),
        'Review by': decision.reviewBy,
      }),
    });
    return [
      {
        item: {
          id: `decision:${id}`,
          kind: 'decision',
          at,
          allDay,
          title,
          source,
          status,
          amendedBy,
          project,
          agent,
          machine,
        },
        read,
      },
    ];
  });
