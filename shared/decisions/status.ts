import { findDate } from '../markdown/decision-files/dates';
import { LIST_MARKER } from '../markdown/decision-files/lines';
import type { DecisionStatus } from './decision';

const LONGEST_STATUS = 2400;

export const PARTIAL = /\b(?:partly|partial(?:ly)?|in part|parts? of|aspects?|only|portions?)\b|部分|一部/i;
export const CONDITION = /\b(?:if|once|unless)\b/i;
/** What people write in a field that they have no value for. */
export const NOTHING =
  /^[^\p{L}\p{N}]*(?:$|(?:n\/?a|none|null|nil|nothing|neither|tb[acd]|not (?:yet|applicable))(?![\w-])|no(?: one)?(?! ?[\w-])|(?:なし|暂?无)(?!\p{L}))/iu;

/** In the order of a decision's life. */
const STATUS_WORDS: readonly (readonly [DecisionStatus, RegExp])[] = [
  [
    'proposed',
    /^(?:propos\w*|pending|draft|(?:in |under )?(?:review|discussion)|on hold|open|deferred|not yet (?:accepted|approved|decided)|undecided|提案中?|提议|草案)/i,
  ],
  ['accepted', /^(?:accepted|approved|adopted|ratified|implemented|承認済?み?|採用|已?接受|已?采纳)/i],
  ['rejected', /^(?:rejected|declined|not (?:accepted|approved|adopted)|却下|已?拒绝)/i],
  ['retired', /^(?:deprecated|reverted|retired|obsolete|withdrawn|revoked|abandoned|廃止|已?废弃)/i],
  ['superseded', /^(?:super[sc]eded|replaced|置換|已?被.{0,20}取代)/i],
];

/** Blanks out links and keeps every offset: the words and stops in a link are another record's title. */
export function blankLinks(text: string): string {
  return text.replace(/\[[^\]]{0,200}\]\([^)\s]{1,300}\)/g, (link) => '_'.repeat(link.length));
}

interface Statement {
  readonly status: DecisionStatus;
  /** What follows the status word. */
  readonly rest: string;
  readonly date: string | undefined;
}

/** A clause that opens with a status word, perhaps after a date or an emoji. */
function statementIn(clause: string): Statement | null {
  const dated = findDate(clause.slice(0, 80));
  const opensWithDate = dated && !/\p{L}/u.test(clause.slice(0, dated.start));
  const words = clause.slice(opensWithDate ? dated.end : 0).replace(/^[^\p{L}]+/u, '');
  for (const [status, pattern] of STATUS_WORDS) {
    const word = pattern.exec(words)?.[0];
    if (word) return { status, rest: words.slice(word.length), date: dated?.date };
  }
  return null;
}

/** Tells "Deprecated in 2024" from a sentence that merely opens with such a word, as "Deprecated calls stay" does. */
function standsAlone({ status, rest }: Statement): boolean {
  const tail = rest.replace(/^[\s*_]+/, '');
  const value = /^(?:by\b|(?:on)?[\s*]*:)(.*)/i.exec(tail)?.[1]?.replace(/_{5,}/g, 'link');
  if (CONDITION.test(tail)) return false;
  if (value === undefined) {
    return /^(?:$|[^\p{L}]|(?:on|in|as of|since|because|due to|ADR)\b)/iu.test(tail) || findDate(tail)?.start === 0;
  }
  // Who proposed it says nothing of where it stands.
  return !NOTHING.test(value) && !/^\W*pending/i.test(value) && !(status === 'proposed' && /^by/i.test(tail));
}

const BOX = /\[[ xX✓✔]\](?!\()|[☐☑☒]/;

/** A line without what it offers and does not choose: empty tick boxes, struck words, the rest of a list of choices. */
function chosenIn(line: string): string {
  const text = line.replace(/~~[^~]{1,200}~~/g, '').replace(LIST_MARKER, '');
  if (BOX.test(text)) {
    const parts = text.split(new RegExp(`(?=${BOX.source})`));
    return parts.map((part) => (/^(?:\[ \]|☐)/.test(part) ? '' : part.replace(BOX, ''))).join('');
  }
  const choices = text.split(/ ?\| ?| \/ /);
  if (choices.filter(statementIn).length < 3) return text;
  return choices.find((choice) => /^\*\*.*\*\*$/.test(choice.trim())) ?? choices[0]!;
}

/** What a status says, a paragraph or an item on each line. A wrapped line is joined to the one before. */
export function statusLines(written: string): string[] {
  const lines: string[] = [];
  let previous = '';
  for (const raw of written.slice(0, LONGEST_STATUS).split('\n')) {
    const line = chosenIn(raw.trim()).trim();
    const above = statementIn(blankLinks(previous));
    const followsStatus = above !== null && !/\p{Ll}{4}/u.test(above.rest);
    const opensStatus = !/^\p{Ll}/u.test(line) && (statementIn(line) || /^(?:Super[sc]edes|Amend)/.test(line));
    const continues =
      previous && !LIST_MARKER.test(raw.trim()) && !opensStatus && !(followsStatus && statementIn(line));
    if (line && continues) lines.push(`${lines.pop()} ${line}`);
    else if (line) lines.push(line);
    previous = line && lines.at(-1)!;
  }
  return lines;
}

function statementsIn(written: string): Statement[] {
  const clauses = statusLines(written).flatMap((line) => blankLinks(line).split(/; (?:was )?|\. |。|→|-+>/));
  return clauses.flatMap((clause, index) => {
    const statement = statementIn(clause);
    if (!statement || (index > 0 && !standsAlone(statement))) return [];
    const isReplaced = statement.status === 'superseded';
    if (isReplaced && PARTIAL.test(statement.rest.split(/_{5}/)[0]!)) return { ...statement, status: 'accepted' };
    return isReplaced && /_{5}|ADR/.test(statement.rest) && CONDITION.test(statement.rest) ? [] : statement;
  });
}

const stageOf = ({ status }: Statement) => STATUS_WORDS.findIndex(([each]) => each === status);

/**
 * The status as written. Of several, as in a history, the latest counts: by date where each has one, or else by how
 * far on in a decision's life it is. Whether a successor exists is settled later, with the other records at hand.
 */
export function statusOf(written: string): DecisionStatus {
  const statements = statementsIn(written);
  const areDated = statements.every(({ date }) => date);
  const order = (statement: Statement) => `${areDated ? statement.date : ''} ${stageOf(statement)}`;
  return statements.sort((a, b) => (order(a) < order(b) ? -1 : 1)).at(-1)?.status ?? 'accepted';
}

/** Whether a status says that the record was proposed or rejected, and nowhere that it was accepted. */
export function wasNeverAccepted(written: string): boolean {
  const stated = statementsIn(written).map(({ status }) => status);
  return !stated.includes('accepted') && (stated.includes('proposed') || stated.includes('rejected'));
}

/** Whether a status says that part of the record was replaced, with or without naming by what. */
export function statesPartialReplacement(written: string): boolean {
  const opening =
    /^\P{L}*(?:accepted\P{L}+)?(?:(?:partly|partially) (?:super[sc]eded|replaced)|super[sc]eded in part)/iu;
  return statusLines(written).some((line) => opening.test(line));
}
