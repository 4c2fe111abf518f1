import type { Lesson } from '#shared/contract/lessons';
import type { RequestedChange } from '#shared/contract/review';
import { CoppiceError } from '#shared/errors';
import { excerpt } from '#shared/journal/excerpt';
import type { Context } from '#core/base/context';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { readScopes } from '#core/model/scopes/read-scopes';
import { propose } from '#core/actions/review/propose';
import { changesFor } from '#core/actions/review/requests';
import { reasonFor } from './outcomes';

interface Choices {
  readonly text?: string;
  readonly to?: string;
  readonly skill?: string;
}

function newSkill({ files }: Snapshot, name: string, text: string): RequestedChange {
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name))
    throw new CoppiceError(
      'usage',
      `${JSON.stringify(name)} cannot be a skill's name.`,
      'Use small letters, digits and hyphens.',
    );
  const file = `skills/${name}/SKILL.md`;
  if (files.has(file))
    throw new CoppiceError('usage', `There is a skill called ${name} already.`, 'Choose another name.');
  const description = JSON.stringify(excerpt(text.split('\n')[0]!, 300));
  return { file, content: `---\nname: ${JSON.stringify(name)}\ndescription: ${description}\n---\n\n${text}\n` };
}

/** At the end of a file with sections, a lesson would read as part of the last one's subject. */
function newEntry({ parse }: Snapshot, file: string, text: string): RequestedChange {
  const hasSections = parse(file)?.blocks.some(({ heading }, at) => heading && (heading.level > 1 || at > 1));
  return { file, add: text, ...(hasSections && { under: 'Lessons' }) };
}

export async function proposeLesson(context: Context, lesson: Lesson, { text = lesson.text, to, skill }: Choices) {
  if (skill !== undefined && to !== undefined)
    throw new CoppiceError('usage', 'A skill is for every session, so it takes no scope.');
  if (lesson.proposal)
    throw new CoppiceError(
      'no-change',
      `This lesson is waiting for review already, as ${lesson.proposal}.`,
      'Approve or reject that first.',
    );
  const snapshot = await readSnapshot(context);
  const request =
    skill === undefined
      ? newEntry(snapshot, (await readScopes(context, snapshot)).destination(to ?? lesson.scope).file, text)
      : newSkill(snapshot, skill, text);
  const proposed = await propose(context, {
    title: excerpt(text, 200),
    why: reasonFor(lesson),
    source: 'lesson',
    changes: changesFor(snapshot.memory, [request]),
    // The wording may be the person's own sentence, which no remote is to see before they have approved it.
    local: true,
  });
  return { ...proposed, file: request.file };
}
