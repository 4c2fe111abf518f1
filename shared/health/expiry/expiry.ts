import { type DateMention, datesIn } from './dates';

/** The last day on which an entry holds. */
export interface Deadline {
  /** YYYY-MM-DD. */
  readonly day: string;
  /** The date as the entry spells it. */
  readonly phrase: string;
  /** Whether the day was counted from when the entry was written. */
  readonly counted: boolean;
}

const READ = 2000;

const HAS_DATE =
  /\b(?:19|20)\d\d|\d[/月]|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d|\d(?:st|nd|rd|th)? (?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(?:until|till|through|end of|rest of|next|coming|another|tomorrow|tonight|today|by (?:mid|late|early|q\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|this (?:week|month|quarter|year|sprint|\w+day))|[本这下今来]个?[周週月]|明[天日]/i;

const FILLER = String.raw`(?:[\s:*(,~-]|\b(?:the|on|of|at|is|by|in|to|date|end|start|mid|early|late|about|around|least|noon|midnight|eod|after|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b){0,14}$`;
const ENDS = new RegExp(
  String.raw`\b(?:until|till|til|through|thru|up to|due|deadline|expir(?:es?|y|ing|ation)|ends?|ending|lapses?|closes?|runs? out|finishes|wraps? up|no later than|(?:valid|good|open|available|extended|runs?|lasts?|continues?|postponed|pushed) (?:to|for)|up to and including|(?:rest|remainder) of|stops?(?: \w+ing)?|(?:shuts?|shutting) down|goes away|sunsets?|cut-?off|last day|eta|(?:back|returns?|returning|resumes?|reopens?|lifts?))${FILLER}`,
);
const ENDS_LATER =
  /\b(?:until|till|deadline|due)\b[^.;]{0,60}(?:\b(?:on|in|is)|[(,:]) ?(?:the )?$|(?:截止|截至|到期|有效期|期限|直到|持续到|締め?切)[^。，,]{0,6}$/;
const ENDS_AFTER =
  /^\)? ?(?:之前|以前|前|为止|截止|到期|まで|까지|deadline|at the latest|is the (?:deadline|last day|cut-?off))/;
const BY = new RegExp(String.raw`\b(?:by|before|ahead of)${FILLER}`);
const RANGE = /(?:\bfrom\b.{1,30}\bto|\bbetween\b.{1,30}\band|\d ?[–-]|\d[a-z]{0,2}(?: [a-z]+)? to|[到至]) ?$/;

const MONTH_RANGE = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* ?(?:[–-]|to) ?$/;

const PASSING =
  /\b(?:temporar\w+|for now|for the time being|currently|at the moment|right now|interim|on (?:\w+ )?(?:leave|holiday|vacation|call|sabbatical)|out of (?:the )?office|ooo|away|travell?ing|freeze|frozen|paused|on hold|blocked|offline|unavailable|covering)\b|暂时|临时|暂停|休假|出差|一時/;
const AHEAD =
  /\b(?:will|going to|upcoming|scheduled|planned|plans? to|booked|set for|slated|remind|prepar(?:e|ing)|(?:is|are) (?:on|happening))\b|'ll\b|计划|将于|予定/;
const PAST =
  /\b(?:was|were|had|did|used to|previously|formerly|originally|worked|lived|studied|served|taught|ran|led|spent|took|went|lasted|stayed|joined|left|ended|expired|happened|broke|missed|(?:i|we|she|he|they|it) (?!need)\w{2,}ed)\b|^(?:used|moved|migrated|finished|completed|shipped|switched|fixed|done)\b|^\[x\]|曾|已经|通过了|完成了/;
/** "Rows created before 2024" marks a boundary in the data, which stays true. */
const BOUNDARY =
  /\b(?:created|written|made|dated|recorded|issued|collected|built|signed|published|placed|logged|taken|registered|opened|manufactured|data|rows?|records?|files?|logs?|commits?|orders?|entries|history|anything|everything|versions?|invoices|accounts|posts|events|backups|covers?|spans?)(?: \w+)? (?:before|up to|through|from|between)\b/;
const RECORDS =
  /\b(?:data|dataset|figures|numbers|results|records|archive|logs|history|period|range|sample|notes|slides)\b/;
const DUTY =
  /\b(?:must|needs?|ha(?:s|ve) to|should|don't|do not|no|not|nothing|avoid|hold off|wait|todo|remind|finish|submit|send|renew|migrate|remove|complete|deliver|ship|pay|book|get|ready|rotate|upgrade|cancel|file|revert|switch)\b/;
const NEWS = /\b(?:is|are|am|i'm|has|starts?|ships?|launches|lands|arrives|leaves|\w{2,}ing)\b/;
/** "Remove after 1 May" says that the entry has a last day. */
const UNDONE = new RegExp(
  String.raw`\b(?:revert|remove|delete|drop|undo|restore|re-?enable|unpin|revisit|ignore|obsolete|(?:switch|turn|change|go) (?:\w+ )?(?:back|on|off))(?: (?:this|it|them|that)(?: \w+)?)? (?:after|on)${FILLER}`,
);
const EVENT =
  /\b(?:talk|exams?|conference|launch|meeting|trip|interview|appointment|demo|workshop|audit|offsite|cutover|flight|webinar|hearing|defen[cs]e|presentation|review|takes? place)\b[^.;,]{0,30}\b(?:on|for|place|is) (?:the )?(?:\d\d? ?[–-] ?)?$/;
const ONGOING = /^\W*(?:not )?(?!during|\w*thing)\w{2,}ing\b|\b(?:is|are|am|i'm|no|takes? place)\b/;
const STORY =
  /\b(?:came|gave|got|made|won|saw|began|met|wrote|said|taught|where|why|(?<!(?:is|are|be|am|stays?) )[a-z]{2,}[^e\W]ed)\b/;
const RECURS =
  /\b(?:every|each|always|never|annual(?:ly)?|yearly|monthly|weekly|usually|whenever|when|if|birthday|anniversary|fiscal)\b|每/;

function setsAnEnd(text: string, { start, end, form }: DateMention): boolean {
  const before = text
    .slice(Math.max(0, start - 200), start)
    .split(/[;。!?]|(?<![ .]\w{3})\. |\.(?= [^\d])/)
    .at(-1)!
    .trimStart();
  const after = text.slice(end, end + 120).split(/[;。!?]|\.(?= |$)/)[0]!;
  const sentence = before + text.slice(start, end) + after;
  const near = before.split(/, (?:so|and|but) /).at(-1)!;
  const cued = ENDS.test(before) || ENDS_LATER.test(before);
  if (/\b(?:since|as of|updated|added|noted|verified|checked|confirmed)[\s:(]*(?:on )?$/.test(before)) return false;
  if (PAST.test(near) && !(cued && /\b(?:is|are|stays?|remains?)\b/.test(near.slice(near.search(PAST))))) return false;
  // In "Until March we used X" the tense comes after the date.
  if (near.length < 16 && PAST.test(after.split(/ (?:because|since|after|so) /)[0]!)) return false;
  if (BOUNDARY.test(near) && !/\b(?:until|till|due)\b/.test(near)) return false;
  if (form !== 'full' && (RECURS.test(sentence) || /["“]$/.test(before))) return false;
  if (ENDS_AFTER.test(after)) return !/^.?[之以]?前的/.test(after);
  if (cued || UNDONE.test(before) || /^ only\b/.test(after)) return true;
  if (BY.test(before)) return /\bby\b[^,]{0,20}$/.test(before) || DUTY.test(sentence) || PASSING.test(text);
  if (form === 'relative') {
    const phrase = text.slice(start, end);
    if (/^['’]s/.test(after)) return false;
    if (PASSING.test(sentence) || /\b(?:for|only)(?: the)? $/.test(before) || /^for |^[^a-z]/.test(phrase)) return true;
    // "Plan next month" is a standing instruction, where "is moving next month" is news.
    return !/^to(?:day|night)/.test(phrase) && (AHEAD.test(sentence) || NEWS.test(sentence));
  }
  if (/\b(?:from|starting|effective)\s*$/.test(before) || start < 3) return false;
  const isSpan = RANGE.test(before) || MONTH_RANGE.test(before) || /\b(?:during|throughout) (?:the )?$/.test(before);
  const isStory = PAST.test(sentence) || STORY.test(sentence) || RECORDS.test(near);
  return (
    (!isStory && (EVENT.test(before) || (isSpan && ONGOING.test(near)))) ||
    AHEAD.test(near) ||
    (PASSING.test(sentence) && (RANGE.test(before) || /\b(?:on|for|during|in) (?:the )?$/.test(before)))
  );
}

/** A quick test that rules out most entries. */
export function mayExpire(text: string): boolean {
  return HAS_DATE.test(text.slice(0, READ));
}

/**
 * When an entry stops being true: the last of its deadlines and of the ends of its temporary states. A date in a
 * story about the past is no deadline. Relative dates count from `written`.
 */
export function deadlineOf(text: string, written: Date): Deadline | null {
  if (!mayExpire(text)) return null;
  const source = text
    .slice(0, READ)
    .replace(/(?:```|~~~)[^]*/, '')
    .replace(/\s+/g, ' ');
  const lower = source.toLowerCase();
  let last: DateMention | null = null;
  for (const mention of datesIn(lower, written)) {
    if ((!last || mention.day > last.day) && setsAnEnd(lower, mention)) last = mention;
  }
  if (!last) return null;
  return {
    day: last.day,
    phrase: source.slice(last.start, last.end).replace(/\.$/, ''),
    counted: last.form === 'relative' || last.form === 'yearless',
  };
}
