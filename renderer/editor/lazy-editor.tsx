import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';
import type { Failure } from '#shared/errors';
import { failureOf } from '../client/client';
import { FailureNotice } from '../ui/notice';
import type { MarkdownEditorProps } from './markdown-editor';

const useLoaded = create<{ Editor?: ComponentType<MarkdownEditorProps>; failure?: Failure }>(() => ({}));

/** Fetches Tiptap and the parser, which are large. A screen that may need them calls this once it is drawn. */
export function preloadEditor(): void {
  import('./markdown-editor').then(
    ({ MarkdownEditor }) => useLoaded.setState({ Editor: MarkdownEditor, failure: undefined }),
    (error: unknown) => useLoaded.setState({ failure: failureOf(error) }),
  );
}

/** Unlike `React.lazy`, this draws a preloaded editor at once, so the keys that follow E land in it. */
export function LazyEditor(props: MarkdownEditorProps) {
  const { Editor, failure } = useLoaded();
  useEffect(preloadEditor, []);
  if (Editor) return <Editor {...props} />;
  if (failure) return <FailureNotice failure={failure} />;
  return (
    <p className="muted" role="status" data-loading>
      Opening the editor…
    </p>
  );
}
