import { DATE, type Reading } from './reading';
import type { Sign } from './sign';
import { finderOf, pattern } from '../phrases';
import { AS_OF, BOUND, COUNTED, FIGURES_TITLE, FOCUS, STATUS_TITLE, UNDER_WAY, UNREAL } from './words';

const ANY_DATE = new RegExp(
  String.raw`${DATE}|\b\d\d? \p{L}{3,9}\b(?<=jan\w*|feb\w*|mar\w*|apr\w*|may|ju[nl]\w*|aug\w*|sep\w*|oct\w*|nov\w*|dec\w*)|\b20\d\d(?:-\d\d)?\b`,
  'giu',
);
const DATED = pattern(String.raw`${AS_OF}(?: ?(?:${DATE}|[\p{L}\d-]+(?: [\p{L}\d]+)?))?`);
const NUMBER = String.raw`(?<![\p{L}\d.,:#<>≤≥$/–-])~?\d[\d,.]*(?:/\d+)?`;
const COUNT = pattern(
  String.raw`${NUMBER}(?: ?[km])?\+? ?(?:(?:unit|e2e|integration|passing|failing|total|\p{Lu}\p{L}*) )?${COUNTED}|(?:test )?coverage(?: is| at|\W){1,5}\d[\d.]*%|\d[\d.]*% (?:test |code )?coverage|\d+% (?:done|complete)`,
);
const ROUNDED = /(?<![\p{L}\d.])\d[\d.,]*[KM]\+/u;
const FIGURE = /(?<![\p{L}\d._#-])\d+(?![\p{L}\d]|\.\d+\.)/u;
const LINE_OF_CODE = /\(line \d+:[^)]{1,40}\)/i;
const WAITING = pattern(
  String.raw`${UNDER_WAY}|^(?:status\W+)?(?:pending|waiting (?:for|on)|blocked (?:on|by)|awaiting)\b|(?<=\p{L}[\p{L}\d ]{2} |status\W{1,5}|\()pending(?=[.)]*$)`,
);
/** Such figures are aims, or say what to measure. */
const AIMS = finderOf('success, targets?, goals?, track, monitor, objectives?, thresholds?, slos?, 目标, 目標');
/** In a list of the states that something can have, "in progress" is a value. */
const LISTS_STATES =
  /→|->|["“'](?:in progress|pending)|(?:to ?do|open|new), (?:in progress|pending)|(?:in progress|pending), (?:done|complete|review)/i;

const hasDate = (text: string) => text.search(ANY_DATE) >= 0;
const hasFigure = (text: string) => FIGURE.test(text.replace(ANY_DATE, ''));

function figureSign({ prose, opening, titles }: Reading): Sign | null {
  const sign = (rule: Sign['rule'], quote: string, why: string): Sign => ({ kind: 'snapshot', rule, quote, why });
  const dated = DATED.exec(prose)?.[0];
  if (dated && hasDate(prose) && hasFigure(prose))
    return sign('dated-figure', dated, 'ties its figures to a day that has passed');
  const line = LINE_OF_CODE.exec(opening)?.[0];
  if (line) return sign('count', line, 'names a line of code, which moves with every edit');
  const title = titles[0] ?? '';
  if (BOUND.test(opening) || /[<>≤≥]/.test(opening) || AIMS.test(title)) return null;
  const count = COUNT.exec(opening)?.[0] ?? (hasDate(title) ? ROUNDED.exec(opening)?.[0] : undefined);
  if (count && !BOUND.test(title)) return sign('count', count, 'is a count that was true on one day');
  const isTally = COUNT.test(title) && (opening.match(/\d{2,}/g) ?? []).length > 1;
  return isTally || (FIGURES_TITLE.test(title) && (hasDate(title) || hasFigure(opening)))
    ? sign('under-figures-title', title, 'heads figures that were true on one day')
    : null;
}

/** Whether an entry gives a figure or a state of work that held on one day only. */
export function snapshotSign(reading: Reading): Sign | null {
  const { opening, titles, prose } = reading;
  if (reading.isLasting) return null;
  const figure = figureSign(reading);
  if (figure || reading.isUnderLasting || prose.startsWith('[ ]')) return figure;
  const state = LISTS_STATES.test(opening) || UNREAL.test(opening) ? undefined : WAITING.exec(opening)?.[0];
  if (state)
    return { kind: 'snapshot', rule: 'under-way', quote: state, why: 'was the state of the work', agesBy: 'clock' };
  const [title] = titles;
  return title && (STATUS_TITLE.test(title) || FOCUS.test(title))
    ? { kind: 'snapshot', rule: 'under-status-title', quote: title, why: 'was the state of the work', agesBy: 'memory' }
    : null;
}
