import { listWork, type Work } from '#shared/lessons/deeds';
import { listRemarks, type Remark } from '#shared/lessons/remarks';
import { findTopics, type Topic } from '#shared/lessons/topics';
import { keepingLast } from '#shared/remembering';
import { storedRows } from '#core/base/cache';
import type { Context } from '#core/base/context';
import { paced } from '#core/model/compare/pace';
import { derivedFolder } from '#core/model/sessions/places';
import { sessionReader } from '#core/model/sessions/sessions';
import type { KeptSession } from '#core/model/sessions/store';

/** What lessons and evidence need of one session. */
interface Extract {
  readonly remarks: readonly Remark[];
  readonly work: readonly Work[];
  readonly skills: readonly { readonly name: string; readonly at: string }[];
}

/** All that was said and done in the kept sessions. */
export interface Talk {
  /** By id. */
  readonly sessions: ReadonlyMap<string, KeptSession & Extract>;
  /** The person's sentences that could be part of a lesson. */
  readonly remarks: readonly Remark[];
  readonly topics: readonly Topic[];
}

const lastTalk = keepingLast<Promise<Talk>>();

/** Reads only the sessions that have changed since the last time. What it stores goes with `sessions forget`. */
export function loadTalk(context: Context, kept: readonly KeptSession[]): Promise<Talk> {
  const { environment } = context;
  const cache = derivedFolder(context);
  const keyOf = ({ id, revision }: KeptSession) => `${id} ${revision}`;
  const key = kept.map((session) => `${keyOf(session)} ${session.project}`).join();
  return lastTalk(environment, [cache, key], async () => {
    const read = sessionReader(context);
    function extract(listed: KeptSession): Extract {
      const session = read(listed);
      const skills = session.steps.flatMap(({ kind, text, at }) =>
        kind === 'skill' ? { name: text.toLowerCase(), at } : [],
      );
      return { remarks: listRemarks(session), work: listWork(session.steps), skills };
    }
    const sessions = new Map<string, KeptSession & Extract>();
    const pause = paced(context, 'Looking for lessons', kept.length * 10);
    // With nothing kept there may be no folder, and none must be made.
    const rows =
      kept.length > 0 ? storedRows({ environment, folders: { cache } }, 'lessons', kept, keyOf, extract) : [];
    for (const [session, own] of rows) await pause(10 * sessions.set(session.id, { ...session, ...own }).size);
    const remarks = [...sessions.values()].flatMap((session) => session.remarks);
    return { sessions, remarks, topics: findTopics(remarks) };
  });
}
