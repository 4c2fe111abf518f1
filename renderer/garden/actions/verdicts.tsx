import type { FlagKind } from '#shared/contract/health';
import { useShortcuts } from '../../ui/shortcuts';
import { act } from '../../ui/toast';
import { useOneAtATime, VerdictButton } from '../../ui/verdict-guard';
import { letFall } from '../falling';

/** The key of the action that most often suits a flag. */
export const ADVISED_KEYS: Readonly<Record<FlagKind, string>> = {
  log: 'v',
  finished: 'v',
  snapshot: 'v',
  expired: 'x',
  overtaken: 'x',
  duplicate: 'x',
  contradiction: 's',
  superseded: 'e',
  'dead-reference': 'e',
  ignored: 'e',
  unconfirmed: 'c',
};

export const isPair = (kind: FlagKind | undefined) => kind === 'duplicate' || kind === 'contradiction';

/** To stay is to have the flag at hand answered, so each kind of flag has its own way. */
function wayToStay(ids: string[], kind: FlagKind | undefined, partner: string | undefined) {
  if (partner) return { label: 'Keep both', call: () => act('curate.keepBoth', { ids: [ids[0]!, partner] }) };
  if (kind && kind !== 'unconfirmed') return { label: 'Keep', call: () => act('curate.keep', { ids }) };
  return { label: 'Still true', call: () => act('curate.confirm', { ids }) };
}

interface Props {
  readonly ids: string[];
  /** The flag that they are judged for. */
  readonly kind: FlagKind | undefined;
  /** The other entry, where there is one id and it is of a pair. */
  readonly partner?: string;
  /** The key of the button to stress. */
  readonly advised?: string;
  /** Whether pruning takes the headings and table heads that it leaves empty, as archiving always does. */
  readonly tidy?: boolean;
  readonly why?: string;
  readonly size?: 'small';
  readonly onDone: (outcome: 'gone' | 'stayed') => unknown;
}

/** Archive, prune or keep: one commit for any number of entries. */
export function Verdicts({ ids, kind, partner, advised, tidy, why, size, onDone }: Props) {
  const alone = useOneAtATime();
  const stay = wayToStay(ids, kind, partner);
  const giving = (call: () => Promise<unknown>, outcome: 'gone' | 'stayed') => () =>
    alone(async () => (await (outcome === 'gone' ? letFall(ids, call) : call())) && onDone(outcome));
  const verdicts = [
    { label: 'Archive', keys: 'v', run: giving(() => act('curate.archive', { ids }), 'gone') },
    { label: 'Prune', keys: 'x', run: giving(() => act('curate.prune', { ids, why, tidy }), 'gone') },
    { label: stay.label, keys: 'c', run: giving(stay.call, 'stayed') },
  ].map((verdict) => ({ ...verdict, enabled: ids.length > 0 }));
  useShortcuts('Entry', verdicts);
  return verdicts.map(({ label, keys, run, enabled }) => (
    <VerdictButton
      key={keys}
      size={size}
      keys={keys}
      variant={keys === advised ? 'primary' : undefined}
      disabled={!enabled}
      onClick={run}
    >
      {label}
    </VerdictButton>
  ));
}
