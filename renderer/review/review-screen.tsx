import { useEffect } from 'react';
import { preloadEditor } from '../editor/lazy-editor';
import { useRoute } from '../client/router';
import { Past } from './past';
import './review.css';
import { Waiting } from './waiting';

/** `#/review?item=ID` opens one waiting item, and `#/review?tab=past&event=ID` one past verdict. */
export function Screen() {
  const tab = useRoute((route) => route.params.tab);
  useEffect(preloadEditor, []);
  return tab === 'past' || tab === 'digest' ? <Past key={tab} tab={tab} /> : <Waiting />;
}
