import type { lessonsMethods } from '#shared/contract/lessons';
import { CoppiceError } from '#shared/errors';
import type { Context, Handlers } from '#core/base/context';
import { changeDismissals, readDismissals } from './dismissals';
import { loadLessons } from './list';
import { proposeLesson } from './propose';

/** An id may be cut short, as long as only one has that start. */
function pickId(ids: readonly string[], typed: string, what: string): string {
  const [found, other] = ids.filter((id) => id.startsWith(typed.toLowerCase()));
  if (!found) throw new CoppiceError('not-found', `No ${what} has the id ${typed}.`, 'See coppice lessons.');
  if (other)
    throw new CoppiceError('ambiguous', `More than one ${what}'s id starts with ${typed}.`, 'Give more of it.');
  return found;
}

async function findLesson(context: Context, typed: string) {
  const byId = new Map((await loadLessons(context)).map((found) => [found.lesson.id, found]));
  return byId.get(pickId([...byId.keys()], typed, 'lesson'))!;
}

export const handlers: Handlers<typeof lessonsMethods> = {
  'lessons.list': async (context) => (await loadLessons(context)).map(({ lesson }) => lesson),
  'lessons.propose': async (context, { id, ...choices }) =>
    proposeLesson(context, (await findLesson(context, id)).lesson, choices),
  async 'lessons.dismiss'(context, input) {
    const { lesson, topic } = await findLesson(context, input.id);
    await changeDismissals(context, (others) => ({ ...others, [lesson.id]: topic.remarks.map(({ id }) => id) }));
    return { id: lesson.id, text: lesson.text };
  },
  async 'lessons.restore'(context, input) {
    const id = pickId(Object.keys(readDismissals(context)), input.id, 'dismissed lesson');
    await changeDismissals(context, ({ [id]: _restored, ...others }) => others);
    return null;
  },
};
