import { useEffect } from 'react';
import { preloadEditor } from '../editor/lazy-editor';
import { useRoute } from '../client/router';
import { Lessons } from '../lessons/lessons';
import { Past } from './past';
import { ReviewPanes } from './review-panes';
import './review.css';
import { Waiting } from './waiting';

/** `#/review?item=ID` opens one waiting item, `#/review?tab=lessons&lesson=ID` one lesson, and `#/review?tab=past&event=ID` one past verdict. */
export function Screen() {
  const tab = useRoute((route) => route.params.tab);
  useEffect(preloadEditor, []);
  if (tab === 'lessons')
    return (
      <Lessons
        frame={(list, detail) => (
          <ReviewPanes tab="lessons" list={list}>
            {detail}
          </ReviewPanes>
        )}
      />
    );
  return tab === 'past' || tab === 'digest' ? <Past key={tab} tab={tab} /> : <Waiting />;
}
