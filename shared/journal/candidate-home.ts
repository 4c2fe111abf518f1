import { runbookOf } from './project';

const PERSON =
  /^(?:the )?(?:user|person|owner)(?:['’]s | (?:is|has|[a-z]+s|does|doesn['’]t|never|always|usually|would)\b)|^(?:I|I['’]m|my|he|she)\s|^(?:用户|我|私)/i;
/** "User sessions expire" is about the code. */
const SOFTWARE =
  /^(?:the )?user (?:ids|sessions|accounts|records|tables|roles|emails|passwords|settings|uploads|tokens|names|profiles|permissions|events|stories|tests|docs)\b/i;
const VOICE = /\b(?:voice|tone|spelling|wording|prose|sentences?|punctuation|emoji|writing style)\b/i;
const HABIT = /\b(?:prefers?|likes?|dislikes?|hates?|wants?|expects?|asks?|always|never|rather)\b|喜欢|偏好|希望|好み/i;

/** The file that a memory candidate is proposed for: the project's runbook, unless it is about the person. */
export function homeOfCandidate(text: string, project: string): string {
  const opening = text.trim().slice(0, 400);
  if (!(PERSON.test(opening) || /^prefers\b/i.test(opening)) || SOFTWARE.test(opening)) return runbookOf(project);
  if (VOICE.test(opening)) return 'personal/my-voice.md';
  return HABIT.test(opening) ? 'personal/working-style.md' : 'personal/about-me.md';
}
