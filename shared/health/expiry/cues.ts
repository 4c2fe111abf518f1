import { MONTHS } from '../../calendar';

/** The words round a date that tell what it is. All are matched against lower-case text with single spaces. */

const r = String.raw;
/** Any one of these alternatives. Each argument may itself list several, with `|` between. */
const oneOf = (...sources: string[]) => `(?:${sources.join('|')})`;
const words = (...sources: string[]) => r`\b${oneOf(...sources)}\b`;
const pattern = (...sources: string[]) => new RegExp(sources.join('|'));

const MONTH = oneOf(MONTHS.join('|'));
const WEEKDAY = '(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?';

/** A quick test that rules out most entries. */
export const HAS_DATE = new RegExp(
  oneOf(
    r`\b(?:19|20)\d\d|\d[/月]`,
    r`\b${MONTH}[a-z]*\.? \d|\d(?:st|nd|rd|th)? (?:of )?${MONTH}`,
    r`\b(?:until|till|through|end of|rest of|next|coming|another|tomorrow|tonight|today)`,
    r`\bby (?:mid|late|early|q\d|${MONTH})|\bthis (?:week|month|quarter|year|sprint|\w+day)`,
    '[本这下今来]个?[周週月]|明[天日]',
  ),
  'i',
);

const SMALL_WORD = words(
  'the|on|of|at|is|by|in|to|date|end|start|mid|early|late|about|around|least|noon|midnight|eod|after',
  WEEKDAY,
);
/** What may stand between a cue and its date, as in "due by the end of". */
const THEN_THE_DATE = r`(?:[\s:*(,~-]|${SMALL_WORD}){0,14}$`;

/** A cutoff is a deadline only for something that people hand in. Any other marks a boundary in data. */
const CUTOFF = '(?:submission|registration|application|entry|order|booking|sign-?up|rsvp|merge)s? cut-?off';
const END_WORD = oneOf(
  'until|till|til|through|thru|up to|up to and including|no later than|(?:rest|remainder) of',
  `due|deadline|last day|eta|${CUTOFF}`,
  'expir(?:es?|y|ing|ation)|ends?|ending|lapses?|closes?|runs? out|finishes|wraps? up',
  '(?:valid|good|open|available|extended|runs?|lasts?|continues?|postponed|pushed) (?:to|for)',
  r`stops?(?: \w+ing)?|(?:shuts?|shutting) down|goes away|sunsets?`,
  'back|returns?|returning|resumes?|reopens?|lifts?',
);
export const ENDS = pattern(r`\b${END_WORD}${THEN_THE_DATE}`);
/** The cue is some words before the date, as in "until the audit finishes on". */
export const ENDS_LATER = pattern(
  r`\b(?:until|till|deadline|due)\b[^.;]{0,60}(?:\b(?:on|in|is)|[(,:]) ?(?:the )?$`,
  '(?:截止|截至|到期|有效期|期限|直到|持续到|締め?切)[^。，,]{0,6}$',
);
/** The cue follows the date. */
export const ENDS_AFTER = pattern(
  r`^\)? ?${oneOf('之前|以前|前|为止|截止|到期|まで|까지', 'deadline|at the latest|is the (?:deadline|last day)')}`,
);
export const BY = pattern(r`\b(?:by|before|ahead of)${THEN_THE_DATE}`);

const UNDO_VERB = oneOf(
  'revert|remove|delete|drop|undo|restore|re-?enable|unpin|revisit|ignore|obsolete',
  r`(?:switch|turn|change|go) (?:\w+ )?(?:back|on|off)`,
);
/** "Remove after 1 May" says that the entry has a last day. */
export const UNDONE = pattern(r`\b${UNDO_VERB}(?: (?:this|it|them|that)(?: \w+)?)? (?:after|on)${THEN_THE_DATE}`);

export const RANGE = pattern(
  r`${oneOf(r`\bfrom\b.{1,30}\bto|\bbetween\b.{1,30}\band`, r`\d ?[–-]|\d[a-z]{0,2}(?: [a-z]+)? to`, '[到至]')} ?$`,
);
export const MONTH_RANGE = pattern(r`\b${MONTH}[a-z]* ?(?:[–-]|to) ?$`);

const EVENT_NAME = words(
  'talk|exams?|conference|launch|meeting|trip|interview|appointment|demo|workshop|audit|offsite|cutover|flight',
  'webinar|hearing|defen[cs]e|presentation|review|takes? place',
);
export const EVENT = pattern(r`${EVENT_NAME}[^.;,]{0,30}\b(?:on|for|place|is) (?:the )?(?:\d\d? ?[–-] ?)?$`);

/** A state that is not meant to last. */
export const PASSING = pattern(
  words(
    r`temporar\w+|for now|for the time being|currently|at the moment|right now|interim`,
    r`on (?:\w+ )?(?:leave|holiday|vacation|call|sabbatical)|out of (?:the )?office|ooo|away|travell?ing`,
    'freeze|frozen|paused|on hold|blocked|offline|unavailable|covering',
  ),
  '暂时|临时|暂停|休假|出差|一時',
);
export const AHEAD = pattern(
  words(
    'will|going to|upcoming|scheduled|planned|plans? to|booked|set for|slated',
    'remind|prepar(?:e|ing)|(?:is|are) (?:on|happening)',
  ),
  r`'ll\b|计划|将于|予定`,
);
export const DUTY = pattern(
  words(
    "must|needs?|ha(?:s|ve) to|should|don't|do not|no|not|nothing|avoid|hold off|wait|todo|remind",
    'finish|submit|send|renew|migrate|remove|complete|deliver|ship|pay|book|get|ready',
    'rotate|upgrade|cancel|file|revert|switch',
  ),
);
export const NEWS = pattern(words(r`is|are|am|i'm|has|starts?|ships?|launches|lands|arrives|leaves|\w{2,}ing`));
export const ONGOING = pattern(r`^\W*(?:not )?(?!during|\w*thing)\w{2,}ing\b`, words("is|are|am|i'm|no|takes? place"));
export const RECURS = pattern(
  words(
    'every|each|always|never|annual(?:ly)?|yearly|monthly|weekly|usually',
    'whenever|when|if|birthday|anniversary|fiscal',
  ),
  '每',
);

export const PAST = pattern(
  words(
    'was|were|had|did|used to|previously|formerly|originally',
    'worked|lived|studied|served|taught|ran|led|spent|took|went|lasted|stayed|joined|left',
    r`ended|expired|happened|broke|missed|(?:i|we|she|he|they|it) (?!need)\w{2,}ed`,
  ),
  r`^(?:used|moved|migrated|finished|completed|shipped|switched|fixed|done)\b|^\[x\]`,
  '曾|已经|通过了|完成了',
);
export const STORY = pattern(
  words(
    'came|gave|got|made|won|saw|began|met|wrote|said|taught|where|why',
    r`(?<!(?:is|are|be|am|stays?) )[a-z]{2,}[^e\W]ed`,
  ),
);
/** The date says when the entry was written or checked. */
export const STAMP = /\b(?:since|as of|updated|added|noted|verified|checked|confirmed)[\s:(]*(?:on )?$/;

const DATED_THING = oneOf(
  'created|written|made|dated|recorded|issued|collected|built|signed|published|placed|logged|taken',
  'registered|opened|manufactured|data|rows?|records?|files?|logs?|commits?|orders?|entries|history',
  'anything|everything|versions?|invoices|accounts|posts|events|backups|covers?|spans?',
);
/** "Rows created before 2024" marks a boundary in the data, which stays true. */
export const BOUNDARY = pattern(r`\b${DATED_THING}(?: \w+)? (?:before|up to|through|from|between)\b`);
export const RECORDS = pattern(
  words('data|dataset|figures|numbers|results|records|archive|logs|history|period|range|sample|notes|slides'),
);

const SETTING_VERB = words('uses?|using|sets?|pass(?:es)?|assumes?|defaults?|filters?|quer(?:y|ies)|hard-?codes?');
const DATE_FIELD = '(?:(?:end|due|stop|expiry|expiration|closing) date|expiry|expiration)';
const BODY_OF_DATA = '(?:knowledge|training (?:data|set)|data ?set|corpus|time series|fixtures?)';
const REACHES = '(?:ends?|stops?|(?:(?:goes|runs|extends|is complete) )?(?:up to|until|through))';
/** The date is a value that something is given or has, which stays right after the day has passed. */
export const VALUE = pattern(
  r`${SETTING_VERB}(?: [\w-]+){0,4} ${DATE_FIELD}(?: of| to| is|:)? $`,
  r`\b${BODY_OF_DATA} ${REACHES}${THEN_THE_DATE}`,
  r`\bcut-?off(?<!${CUTOFF})${THEN_THE_DATE}`,
  r`(?:^|\s)--[a-z-]+ $`,
  r`\b(?:for example|for instance|example:|placeholder|sentinel)[^,]{0,30}$`,
);
