import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lesson } from '#shared/contract/lessons';
import { useQuery } from '../client/query';
import { setParams, useRoute } from '../client/router';
import { EmptyWithConsent } from '../sessions/empty-with-consent';
import { plural } from '../ui/format';
import { InlineMarkdown } from '../ui/markdown';
import { PickList } from '../ui/pick-list';
import { RelativeTime } from '../ui/relative-time';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { LessonDetail } from './lesson-detail';
import './lessons.css';

const GROUPS = ['You keep asking', 'Waiting for review', 'In the memory'];
const standingOf = ({ proposal, entry }: Lesson) => (proposal ? 1 : entry ? 2 : 0);

function LessonRow({ lesson: { text, kind, sessions, lastAt } }: { readonly lesson: Lesson }) {
  return (
    <>
      <div className="pick-title">
        <InlineMarkdown text={text} />
      </div>
      <div className="small muted truncate">
        {plural(sessions, 'session')} · {kind} · <RelativeTime at={lastAt} />
      </div>
    </>
  );
}

function NoLessons() {
  return (
    <EmptyWithConsent>
      <Empty icon={MessagesSquare} title="No lessons yet">
        What you ask your agents for in several sessions appears here, in your own words.
      </Empty>
    </EmptyWithConsent>
  );
}

/** `frame` puts the list and the open lesson into the Review screen's panes. */
export function Lessons({ frame }: { readonly frame: (list: ReactNode, detail: ReactNode) => ReactNode }) {
  const query = useQuery('lessons.list', {});
  const lessons = [...(query.data ?? [])].sort((a, b) => standingOf(a) - standingOf(b));
  const wanted = useRoute((route) => route.params.lesson);
  const index = Math.max(
    0,
    lessons.findIndex(({ id }) => id === wanted),
  );
  const open = lessons[index];
  const step = (by: number) => setParams({ lesson: (lessons[index + by] ?? open)?.id });
  useShortcuts('Lessons', [
    { label: 'Next lesson', keys: 'j', palette: false, run: () => step(1) },
    { label: 'Previous lesson', keys: 'k', palette: false, run: () => step(-1) },
  ]);

  const list = open && (
    <PickList
      label="Lessons"
      items={lessons}
      keyOf={({ id }) => id}
      groupOf={(lesson) => GROUPS[standingOf(lesson)]!}
      picked={open.id}
      onPick={(lesson) => setParams({ lesson })}
      rowHeight={76}
    >
      {(lesson) => <LessonRow lesson={lesson} />}
    </PickList>
  );
  return frame(
    list,
    <Loaded query={query} label="Looking for lessons">
      {() => (open ? <LessonDetail key={open.id} lesson={open} onDone={() => step(1)} /> : <NoLessons />)}
    </Loaded>,
  );
}
