import { z } from 'zod';
import { groupBy, unique } from '../collections';
import { countSessionsOf } from '../lessons/rank';
import { idOf, type Remark } from '../lessons/remarks';
import type { Worded } from '../lessons/worded';
import { findSecretShapes, MASK } from '../safety/secret-shapes';
import { whyInvented } from './facts';
import { checkEach, listsIn, numbering, promptOf, type Question, Refusal, refuseRisks } from './question';

export interface LessonBatch {
  /** Those of whole sessions, in order. */
  readonly remarks: readonly Remark[];
  /** What the rules have found, in their wording. */
  readonly known: readonly { readonly id: string; readonly text: string }[];
  readonly mask: (text: string) => string;
}

const TASK = `These are sentences that one person typed to their AI agents, session by session. Find what the person keeps having to say, so that it can be written into the agents' memory once.

A lesson is a standing preference about how the agent should work (a "rule"), or a task that is asked for again and again in the same way (a "routine"). People seldom say "always". A preference shows as the same short request, correction or question in several sessions, worded differently each time. So group the sentences by what they ask for, and not by their words. A lesson needs sentences from at least two sessions, unless one sentence plainly states a rule for the future.

These are no lessons: the work in hand, even if its names come up in many sessions; assent and go-aheads such as "yes, do it" or "commit"; questions of fact; pasted logs, plans and review findings; and what any agent would do unasked. Give only lessons that the person would be glad to have remembered, the best first and at most 15. A few good ones are better than many.

For each lesson:
- "text" is one plain instruction to an agent, of one or two short sentences, in the person's language. It asks for one thing, says no more than they did, and holds no path, command or number that its sentences lack.
- "remarks" are the ids of the sentences that clearly ask for just that, up to 20 and from as many sessions as you can. The person is shown them as proof, so leave out any that only touch the subject.
- "same" is the id of a "known" lesson if it is that one, and else null. Simple rules found the known ones. They may be wrong or badly worded, and they miss some.

Give each lesson once.`;

const SHAPE = `{"lessons": [{"text": "...", "kind": "rule", "remarks": ["r1", "r2"], "same": null}]}`;

const given = z.object({
  text: z.string().trim().min(1).max(400),
  kind: z.enum(['rule', 'routine']),
  remarks: z.array(z.string()).min(1),
  same: z.string().nullish(),
});

/** Asks for lessons. The answer names sentences by id, so a lesson's quotes never come from the model. */
export function lessonQuestion({ remarks, known, mask }: LessonBatch): Question<Worded> {
  const [ids, knownIds] = [numbering('r', remarks), numbering('k', known)];
  const until = remarks.reduce((latest, { at }) => (at > latest ? at : latest), '');

  function verify({ text: typed, kind, same, ...item }: z.output<typeof given>): Worded {
    const text = typed.replace(/\s+/g, ' ');
    const own = unique(item.remarks.map(ids.require));
    const id = same ? knownIds.require(same).id : idOf(`worded ${text}`);
    if (countSessionsOf(own) < 2 && !own.some(({ force }) => force === 2))
      throw new Refusal('It was said in one session only, and not as a standing rule.');
    const invented = whyInvented(own.map(({ quote }) => mask(quote)).join('\n'), text);
    if (invented) throw new Refusal(invented);
    if (text.includes(MASK) || findSecretShapes(text).length > 0) throw new Refusal('It holds a secret.');
    refuseRisks(text);
    return { id, text, kind, remarks: own.map((remark) => remark.id), until };
  }

  const sessions = [...groupBy(remarks, ({ session }) => session).values()];
  const data = [
    ...known.map((one) => ({ id: knownIds.idOf(one), known: mask(one.text) })),
    ...sessions.flatMap((own, index) => [
      { session: index + 1, day: own[0]!.at.slice(0, 10) },
      ...own.map((remark) => ({ [ids.idOf(remark)]: mask(remark.sentence) })),
    ]),
  ];
  return {
    prompt: promptOf(TASK, data, SHAPE),
    check(answer) {
      const lists = listsIn(answer, 'lessons');
      return lists && checkEach(lists.lessons, given, ({ text }) => text, verify);
    },
  };
}
