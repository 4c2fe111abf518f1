import { MASK } from '#shared/safety/secret-shapes';
import { findSecrets } from '#shared/safety/secrets';
import type { Step } from '#shared/sessions/session';
import type { Exchange } from './store';

const LIMITS: Readonly<Record<Step['kind'], number>> = {
  person: 8000,
  pasted: 2000,
  agent: 4000,
  command: 1000,
  write: 1000,
  skill: 200,
  proposal: 400,
  checkpoint: 400,
};

/** So much is scanned beyond the cut, so that a secret which the cut would halve is still recognised. */
const MARGIN = 2000;

/** Masks secrets and cuts long texts. All texts are scanned as one, since each scan has a fixed cost. */
export async function maskExchanges(exchanges: readonly Exchange[]): Promise<Exchange[]> {
  const scanned = ({ kind, text }: Step) => text.slice(0, LIMITS[kind] + MARGIN);
  const secrets = await findSecrets(exchanges.flatMap(({ steps }) => steps.map(scanned)).join('\n'));
  let offset = 0;
  let next = 0;
  const mask = (step: Step): Step => {
    const [start, length] = [offset, Math.min(step.text.length, LIMITS[step.kind])];
    offset += scanned(step).length + 1;
    while (next < secrets.length && secrets[next]!.end <= start) next++;
    let text = '';
    let from = 0;
    for (let index = next; index < secrets.length && secrets[index]!.start < start + length; index++) {
      text += step.text.slice(from, Math.max(0, secrets[index]!.start - start)) + MASK;
      from = secrets[index]!.end - start;
    }
    text += step.text.slice(from, length);
    return { ...step, text: length < step.text.length ? `${text.replace(/[\uD800-\uDBFF]$/, '')}…` : text };
  };
  return exchanges.map(({ mark, steps }) => ({ mark, steps: steps.map(mask) }));
}
