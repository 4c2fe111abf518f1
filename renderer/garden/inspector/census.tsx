import type { PlantVitals } from '#shared/contract/garden';
import type { FlagKind } from '#shared/contract/health';
import { hrefOf } from '../../client/router';
import { formatNumber } from '../../ui/format';
import { LeafIcon } from '../picture/foliage';
import { changeFilter, useGarden } from '../store';
import { TONE_NAMES, type Tone, flagsWithTone, isAiling, toneOf, worstFlagOf } from '../tone';
import { FLAG_NAMES } from '../wording';

/** Counts each leaf once by its tone and, if it ails, once by its worst flag. */
export function countTones(files: readonly PlantVitals[], now: number) {
  const tones = new Map(Object.keys(TONE_NAMES).map((tone) => [tone as Tone, 0]));
  const flags = new Map<FlagKind, number>();
  let firstAiling: string | undefined;
  for (const { file, leaves } of files) {
    for (const id in leaves) {
      const tone = toneOf(leaves[id], now);
      tones.set(tone, tones.get(tone)! + 1);
      if (!isAiling(tone)) continue;
      const kind = worstFlagOf(leaves[id]!)!;
      flags.set(kind, (flags.get(kind) ?? 0) + 1);
      firstAiling ??= file;
    }
  }
  return { tones: [...tones].filter(([, count]) => count > 0), flags, firstAiling };
}

function FlagCount({ kind, count }: { readonly kind: FlagKind; readonly count: number }) {
  const isChosen = useGarden((state) => state.filter.flag === kind);
  return (
    <button
      type="button"
      className="census-flag"
      aria-pressed={isChosen}
      onClick={() => changeFilter({ flag: isChosen ? '' : kind })}
    >
      <span className="grow">{FLAG_NAMES[kind]}</span> {formatNumber(count)}
    </button>
  );
}

interface Props {
  readonly counts: ReturnType<typeof countTones>;
  readonly buds: number;
}

/** How many leaves have each tone. A flag's count filters the garden by it. */
export function Census({ counts: { tones, flags }, buds }: Props) {
  return (
    <>
      <div className="census-bar" aria-hidden>
        {tones.map(([tone, count]) => (
          <span key={tone} style={{ flexGrow: count, background: `var(--leaf-${tone})` }} />
        ))}
      </div>
      <ul className="census plain-list">
        {tones.map(([tone, count]) => (
          <li key={tone}>
            <p className="row">
              <LeafIcon tone={tone} /> <span className="grow">{TONE_NAMES[tone]}</span> {formatNumber(count)}
            </p>
            {flagsWithTone(tone).map(
              (kind) => flags.has(kind) && <FlagCount key={kind} kind={kind} count={flags.get(kind)!} />,
            )}
          </li>
        ))}
        {buds > 0 && (
          <li className="row">
            <LeafIcon tone="bud" />{' '}
            <a className="grow" href={hrefOf('review')}>
              proposed
            </a>{' '}
            {formatNumber(buds)}
          </li>
        )}
      </ul>
    </>
  );
}
