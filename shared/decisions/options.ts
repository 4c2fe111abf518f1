import type { RejectedOption } from './decision';
import { type Fields, plainWords, unwrap } from './fields';
import { LIST_MARKER } from '../markdown/decision-files/lines';

/** Splits `OPTION: REASON`, and the other ways in which people join the two. */
export function splitOption(text: string): RejectedOption {
  const bold = /^\*\*([^*]{1,200})\*\*[\s:：.,–—-]*/.exec(text);
  if (bold) return { option: bold[1]!.replace(/[:：.]$/, ''), reason: text.slice(bold[0].length).trim() };
  const joint = /:(?:\s|$)|：/.exec(text) ?? / [–—-] |,? because |(?<=[^\d\s]):(?![/\\:])/.exec(text);
  if (!joint) return { option: text.trim(), reason: '' };
  return { option: text.slice(0, joint.index).trim(), reason: text.slice(joint.index + joint[0].length).trim() };
}

/** A section's options: its sub-headings, else its table rows, else its top-level items or paragraphs. */
function optionsIn(section = ''): RejectedOption[] {
  const headed = section.split(/^### /m).slice(1);
  if (headed.length > 0) {
    return headed.map((part) => {
      const [option = '', ...body] = part.split('\n');
      return { option, reason: body.join('\n').trim() };
    });
  }
  const lines = section.split('\n');
  const rows = lines.filter((line) => line.startsWith('|')).slice(2);
  if (rows.length > 0) {
    return rows.map((row) => {
      const [option = '', ...rest] = row.split('|').flatMap((cell) => cell.trim() || []);
      return { option, reason: rest.at(-1) ?? '' };
    });
  }
  const firstItem = lines.findIndex((line) => LIST_MARKER.test(line));
  const flattened = lines.slice(Math.max(firstItem, 0)).map((line) => line.replace(/^[ \t]{1,12}[-*+] /, ' '));
  return unwrap(flattened.join('\n')).map(splitOption);
}

function reasonAgainst(discussion: string): string {
  const against = unwrap(discussion).filter((unit) => /^(?:bad|cons?|rejected)\b/i.test(unit));
  if (against.length === 0) return discussion;
  return against.map((unit) => unit.replace(/^\w+[,:]? (?:because )?/, '')).join('\n\n');
}

const key = (option: string) =>
  plainWords(option)
    .toLowerCase()
    .replace(/^option \w{1,2}[:.)] /, '')
    .replace(/[^\p{L}\p{N}+#]+/gu, ' ')
    .trim();

/** The `B` of “Option B”. */
const numberOf = (text: string) => /^.{0,30}?\bOption (\d{1,2}|[A-Z])\b/.exec(plainWords(text))?.[1];

const CHOSEN =
  /^\**Chosen option\**:\** ?(?:["“](.{1,400}?)["”](?=,? because)|["“](.{1,400}?)["”]|(.{1,400}?)(?=,? because|\.?$))/im;

/** MADR's `Chosen option: "X", because Y` as its two halves; any other text is all choice. */
export function splitOutcome(outcome: string): { choice: string; because: string; named: boolean } {
  const found = CHOSEN.exec(outcome);
  if (!found) return { choice: outcome, because: '', named: false };
  const because = outcome.slice(found.index + found[0].length).replace(/^[.,]?\s*(?:because\s+)?/, '');
  return { choice: found[1] ?? found[2] ?? found[3]!, because: because.trim(), named: true };
}

/** The options that were considered and not chosen, each with the reason against it. */
export function rejectedOptions(fields: Fields): RejectedOption[] {
  const outcome = splitOutcome(fields.choice ?? '');
  const discussed = optionsIn(fields.prosAndCons).filter(({ reason }) => reason);
  const listed = optionsIn(fields.options);
  const considered = listed.length > 0 ? listed : discussed;
  const whole = ({ option, reason }: RejectedOption) => `${option} ${reason}`;
  const chosenKey = key(outcome.choice);
  const named = numberOf(outcome.choice);
  const chosen =
    considered.find((each) => [key(each.option), key(whole(each))].includes(chosenKey)) ??
    considered.find(({ option }, index) => named && (numberOf(option) ?? String(index + 1)) === named) ??
    considered.find(({ option }) => /\((?:chosen|selected)\)/i.test(option)) ??
    considered.find(({ option }) => ` ${chosenKey} `.includes(` ${key(option)} `)) ??
    considered.find(({ option }) => outcome.named && key(option).includes(chosenKey));
  // With no way to tell which was chosen, none can be called rejected.
  const passedOver = chosen || outcome.named ? considered.filter((each) => each !== chosen) : [];
  const explained = passedOver.map((each) => {
    const discussion = discussed.find(({ option }) => [key(each.option), key(whole(each))].includes(key(option)));
    return discussion ?? each;
  });
  return [...explained, ...optionsIn(fields.rejected)]
    .filter(({ option }) => !/^(?:n\/a|none)?\.?$/i.test(option))
    .map(({ option, reason }) => ({ option: plainWords(option), reason: reasonAgainst(reason) }));
}
