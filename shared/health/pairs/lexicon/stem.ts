import { stemmer } from 'stemmer';
import { rememberingMany } from '../../../remembering';

/** The stemmer would make "executive" one with "execute", "evening" with "even" and "optional" with "option". */
const UNSTEMMED =
  /^(?:(.{4,}(?:ive|ral)|evening|production|optional|required|marketing|windows|conversational|staging|original|settings|liveness|anonymous|university|organic|physics|computer|customer|criticism|generic|indices|responsibility|subscript|electronic|excellent|expression|exception|publication|repeatable|residency|locale)s?|(accessib|localiz)\w+)$/;

const MAY_BE_BRITISH = /[iy]s[eia]|our|res?$|ence|ogue/;

/** One form for a word's endings and for its British and American spellings. */
export const stem = rememberingMany((word) => {
  const american = !MAY_BE_BRITISH.test(word)
    ? word
    : word
        .replace(/(?<=[a-z]{3}[iy])s(?=(?:e|es|ed|ing|ation|ations)$)/, 'z')
        .replace(/(?<=[a-z]{3})our(?=s?$|ed$|ite)/, 'or')
        .replace(/(?<=met|cent|theat|lit|fib)re(?=s?$)/, 'er')
        .replace(/(?<=licen|defen|offen)c(?=e)/, 's')
        .replace(/(?<=catal|dial|anal)ogue/, 'og');
  const kept = UNSTEMMED.exec(american)?.slice(1).join('');
  return kept ?? (/^[a-z]{3,30}$/.test(word) ? stemmer(american) : word);
});
