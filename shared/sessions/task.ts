/** Words that only tell an agent to go on. In a language that is not here, such a request is still the first to go. */
const ASSENT = new Set(
  `y yes yeah yep yup ok okay k sure fine good great nice perfect right cool lgtm thanks thank you please pls do it that
  this so go on ahead for continue proceed carry keep going next resume again try retry sounds looks and now then all
  ja weiter bitte mach danke oui continuez vas merci sí si sim vale sigue continúa continua dale gracias
  да давай дальше продолжай ок 好 好的 是 是的 可以 继续 繼續 请继续 はい 続けて 続けてください お願いします 네 계속`.split(
    /\s+/,
  ),
);
const RESUMING = /^(?:please )?(?:continue|carry on|go on|keep going|pick up|resume)\b.{0,60}$/i;

const MOST_REQUESTS = 6;
const MOST_CHARACTERS = 1600;
const SLIGHT = 25;

/** A character of Chinese, Japanese or Korean says about as much as three letters. */
const isSlight = (request: string) => request.replace(/[\u3040-\ud7af]/g, '...').length < SLIGHT;

function isAssent(request: string): boolean {
  const words = request.toLowerCase().split(/[\s!-/:-@…、。，！]+/);
  return request.length < 60 && words.every((word) => word === '' || ASSENT.has(word));
}

/** Whether a session that opens with this takes over the work of the one before. */
export const takesOver = (request: string) => isAssent(request) || RESUMING.test(request);

/**
 * Adds a request to those that make up a session's task. Where they grow too long, the slight ones go first, and then
 * the oldest, but never the first that says something.
 */
export function extendTask(task: readonly string[], request: string): string[] {
  const requests = isAssent(request) || task.includes(request) ? [...task] : [...task, request];
  while (requests.length > MOST_REQUESTS || (requests.length > 2 && requests.join('').length > MOST_CHARACTERS)) {
    const slight = requests.findIndex((one, index) => index > 0 && isSlight(one));
    requests.splice(slight < 0 ? Number(!isSlight(requests[0]!)) : slight, 1);
  }
  return requests;
}
