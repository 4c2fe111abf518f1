import * as cues from './cues';
import type { DateMention } from './dates';

/** A date with the rest of its sentence. */
export interface DateInSentence {
  readonly form: DateMention['form'];
  readonly before: string;
  readonly date: string;
  readonly after: string;
  readonly sentence: string;
  /** The part of `before` that is in the date's own clause. */
  readonly near: string;
  /** The whole entry. */
  readonly text: string;
}

export function inSentence(text: string, { start, end, form }: DateMention): DateInSentence {
  const before = text
    .slice(Math.max(0, start - 200), start)
    .split(/[;。!?]|(?<![ .]\w{3})\. |\.(?= [^\d])/)
    .at(-1)!
    .trimStart();
  const after = text.slice(end, end + 120).split(/[;。!?]|\.(?= |$)/)[0]!;
  const date = text.slice(start, end);
  const near = before.split(/, (?:so|and|but) /).at(-1)!;
  return { form, before, date, after, sentence: before + date + after, near, text };
}

const isCued = (before: string) => cues.ENDS.test(before) || cues.ENDS_LATER.test(before);

function isHistory({ before, near, after }: DateInSentence): boolean {
  if (cues.STAMP.test(before)) return true;
  const past = near.search(cues.PAST);
  if (past >= 0 && !(isCued(before) && /\b(?:is|are|stays?|remains?)\b/.test(near.slice(past)))) return true;
  // In "Until March we used X" the tense comes after the date.
  return near.length < 16 && cues.PAST.test(after.split(/ (?:because|since|after|so) /)[0]!);
}

/** A setting, a boundary in data, or part of a command in backticks. */
function isValue({ before, near }: DateInSentence): boolean {
  const isInCode = before.split('`').length % 2 === 0 && !before.endsWith('`');
  const isBoundary = cues.BOUNDARY.test(near) && !/\b(?:until|till|due)\b/.test(near);
  return isInCode || isBoundary || cues.VALUE.test(near);
}

/** "By Friday" in a standing rule, or in quotation marks, is no one day. */
function isAnyDay({ form, before, sentence }: DateInSentence): boolean {
  return form !== 'full' && (cues.RECURS.test(sentence) || /["“]$/.test(before));
}

function isPassingPeriod({ before, date, after, sentence }: DateInSentence): boolean {
  if (/^['’]s/.test(after)) return false;
  if (cues.PASSING.test(sentence) || /\b(?:for|only)(?: the)? $/.test(before) || /^for |^[^a-z]/.test(date))
    return true;
  // "Plan next month" is a standing instruction, where "is moving next month" is news.
  return !/^to(?:day|night)/.test(date) && (cues.AHEAD.test(sentence) || cues.NEWS.test(sentence));
}

function endsAnEventOrSpan({ before, near, sentence }: DateInSentence): boolean {
  if (/\b(?:from|starting|effective)\s*$/.test(before)) return false;
  const isRange = cues.RANGE.test(before);
  const isSpan = isRange || cues.MONTH_RANGE.test(before) || /\b(?:during|throughout) (?:the )?$/.test(before);
  const isStory = cues.PAST.test(sentence) || cues.STORY.test(sentence) || cues.RECORDS.test(near);
  return (
    (!isStory && (cues.EVENT.test(before) || (isSpan && cues.ONGOING.test(near)))) ||
    cues.AHEAD.test(near) ||
    (cues.PASSING.test(sentence) && (isRange || /\b(?:on|for|during|in) (?:the )?$/.test(before)))
  );
}

/** Whether what the sentence says is over once the date has passed. */
export function setsAnEnd(mention: DateInSentence): boolean {
  const { form, before, after, sentence, text } = mention;
  if (isHistory(mention) || isValue(mention) || isAnyDay(mention)) return false;
  if (cues.ENDS_AFTER.test(after)) return !/^.?[之以]?前的/.test(after);
  if (isCued(before) || cues.UNDONE.test(before) || /^ only\b/.test(after)) return true;
  if (cues.BY.test(before))
    return /\bby\b[^,]{0,20}$/.test(before) || cues.DUTY.test(sentence) || cues.PASSING.test(text);
  return form === 'relative' ? isPassingPeriod(mention) : endsAnEventOrSpan(mention);
}

/** How many characters before and after the date belong to the words that make it an end. */
export function cueExtent({ before, after }: DateInSentence): { readonly back: number; readonly on: number } {
  const leading = [cues.ENDS, cues.ENDS_LATER, cues.UNDONE, cues.BY, cues.EVENT]
    .map((cue) => cue.exec(before)?.[0])
    .find(Boolean);
  return { back: leading?.length ?? 0, on: cues.ENDS_AFTER.exec(after)?.[0].length ?? 0 };
}
