import { deedIn } from './log';
import type { Reading } from './reading';
import type { Sign } from './sign';
import { anyOf, finderOf, pattern } from '../phrases';
import { CAPABILITIES_TITLE, DONE, UNREAL } from './words';

const TICKED = /^\[[xX]\]/;
const CHECKED = /^\W{0,4}?[✅✓✔☑]/u;
const STILL_OPEN = /^\[ \]|^\W{0,4}?(?:⏳|🚧|🔄|⬜|🔲)/u;
const STRUCK = /^\W*(~~[^~\n]+~~)/;
/** A verdict is set off from its subject: "Uploads time out: RESOLVED". In "was REMOVED" capitals only add stress. */
const SET_OFF = String.raw`(?:^|[:：(（[|—–→]|--|\s-)[\s*✅✓✔]*`;
const IN_CAPITALS = new RegExp(
  String.raw`${SET_OFF}(DONE|COMPLETED?|FINISHED|RESOLVED|FIXED|SOLVED|CLOSED|DELETED|REMOVED|SHIPPED|MERGED|CANCELL?ED|ABANDONED|OBSOLETE|ACHIEVED|REACHED|EXCEEDED|MISSED)\b(?!\s*[,/|]\s*[A-Z_]{4}|[-_]| [A-Z]{2})`,
);
const AT_THE_END = pattern(
  String.raw`(?:[(（[—–]|\s--?\s|status\W+|[✅✓✔])[\s*]*((?:${DONE}|merged)(?: (?:to|into) \w+| (?:in|on|by|via) [^)\]]{1,30}| [\d/-]{4,10})?)[\s*.!)）\]✅]*$`,
);
const DONE_CELL = pattern(String.raw`^\W*${DONE}[\W\d]*$`);
const COUNTED_FIXES = pattern(
  String.raw`^\S+ (?:issues?|bugs?|problems?|errors?) (?:were |was )?(?:fixed|resolved|solved)(?=\W*$|\**[:.])`,
);
const SIGNED_OFF = finderOf(
  `(?:verified|confirmed|tested|validated) by (?:the )?user, all (?:\\d+ )?tests (?:now )?(?:passed|are passing|passing)`,
);

const PAST = `(?:${DONE}|${anyOf('historical, archived, removed, 历史记录, 過去の')})`;
/** The word stands first or last in a title, or is set off in it. In "Handling closed tickets" it is only mentioned. */
const DONE_TITLE = pattern(
  String.raw`^[^\p{L}]*(?:recently |previously )?${PAST}|${SET_OFF}${PAST}|, ${PAST}|${PAST}\W*$|^~~.+~~`,
);
/** These are adjectives as often: "Fixed costs", "Complete reference", "Closed days". */
const ADJECTIVE =
  /^[^\p{L}]*(?:complete|fixed|closed|done|historical) (?!bugs?|issues?|tasks?|items?|problems?|tickets?|prs?|work|notes|analysis|in\b|this\b|today|[(\d—–-])\p{L}/iu;
const CURRENT_TITLE = finderOf('current, open, remaining, known, todo, next, pending, actuel, actual, 当前, 現在');
const WARNS_OFF = /\b(?:[Dd]o not|[Dd]on't|[Nn]ever(?! \w+ed\b))\b|\bNOT\b|不要|しないこと/;

/** The nearest title that says that what follows it is over. */
export function doneTitleOf({ titles }: Pick<Reading, 'titles'>): string | undefined {
  const title = titles.find((each) => DONE_TITLE.test(each) || CURRENT_TITLE.test(each));
  return title && DONE_TITLE.test(title) && !ADJECTIVE.test(title) && !UNREAL.test(title) ? title : undefined;
}

export const isTicked = ({ prose }: Reading) => TICKED.test(prose) || CHECKED.test(prose);

/** Whether an entry tells of a task or a fault that is over. `neighbours` are the entries under the same heading. */
export function finishedSign(reading: Reading, neighbours: readonly Reading[]): Sign | null {
  const { prose, cells, titles, opening } = reading;
  const sign = (rule: Sign['rule'], quote: string, why: string): Sign => ({ kind: 'finished', rule, quote, why });
  if (WARNS_OFF.test(prose)) return null;
  const struck = STRUCK.exec(prose)?.[1];
  if (struck && (!reading.isLasting || prose.length < struck.length + 20))
    return sign('marked-done', struck, 'is struck out');
  if (reading.isLasting || reading.isUnderLasting) return null;

  const isCapability = CAPABILITIES_TITLE.test(titles[0] ?? '');
  const verdict =
    IN_CAPITALS.exec(prose.split('\n', 1)[0]!)?.[1] ??
    (isCapability
      ? undefined
      : (cells.slice(1).find((cell) => DONE_CELL.test(cell)) ?? AT_THE_END.exec(opening)?.[1])) ??
    (UNREAL.test(opening) ? undefined : (SIGNED_OFF.exec(opening) ?? COUNTED_FIXES.exec(opening))?.[0]);
  if (verdict) return sign('marked-done', verdict, 'says that this is over');
  const title = doneTitleOf(reading);
  const isTask = title || deedIn(reading) || neighbours.some((other) => STILL_OPEN.test(other.prose));
  if (!isCapability && (TICKED.test(prose) || (CHECKED.test(prose) && isTask)))
    return sign('ticked', (TICKED.exec(prose) ?? CHECKED.exec(prose))![0], 'marks a task as done');
  return title && !STILL_OPEN.test(prose) && !(isCapability && !deedIn(reading))
    ? sign('under-done-title', title, 'heads work that is over')
    : null;
}
