import { capitalise } from '../capitalise';
import type { Evidence } from '../contract/lessons';

const countTimes = (count: number) => ['once', 'twice'][count - 1] ?? `${count} times`;

/** Empty where sessions show nothing, since silence says nothing of a rule's worth. */
export function describeEvidence({ saidAgain, broken, used }: Evidence): string {
  const parts = [
    saidAgain && `you had to say it again ${countTimes(saidAgain)}`,
    broken && `an agent broke it ${countTimes(broken)}`,
    used && `this skill was used ${countTimes(used)}`,
  ];
  return capitalise(parts.filter(Boolean).join(', and '));
}
