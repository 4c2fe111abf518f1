import { useEffect, useState } from 'react';
import { hasCode } from '#shared/errors';
import type { Draft, OpenFile } from '#shared/contract/files';
import { mergeText } from '#shared/diff/merge';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { call } from '../client/client';
import { useRoute } from '../client/router';
import { LazyEditor } from '../editor/lazy-editor';
import type { useDraft } from '../editor/use-draft';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useShortcuts } from '../ui/shortcuts';
import { toast, toastDone, toastFailure } from '../ui/toast';
import type { FileSource } from './file-source';
import { MergeDialog } from './merge-dialog';

interface FileEditorProps {
  readonly source: FileSource;
  readonly open: OpenFile;
  readonly draft: ReturnType<typeof useDraft>;
  readonly reload: () => Promise<void>;
}

/** `round` counts the times that the text was replaced from outside the editor, which then starts again. */
interface Edit extends Draft {
  readonly round: number;
}

export function FileEditor({ source, open, draft, reload }: FileEditorProps) {
  const { file } = open;
  const line = useRoute((route) => Number(route.params.line) || undefined);
  const [edit, setEdit] = useState<Edit>({ base: open.text ?? '', text: open.text ?? '', ...draft.found, round: 0 });
  const [saving, setSaving] = useState(false);
  const [merging, setMerging] = useState<{ readonly disk: string | null }>();
  const dirty = edit.text !== edit.base;
  const moved = !saving && open.text !== edit.base;
  const restart = (base: string, text: string) => setEdit(({ round }) => ({ base, text, round: round + 1 }));
  if (moved && open.text !== null && !open.masked && (!dirty || edit.text === open.text)) restart(open.text, open.text);

  const { keep } = draft;
  useEffect(() => keep({ base: edit.base, text: edit.text }), [keep, edit.base, edit.text]);

  async function write(disk: string | null, text: string, overruled?: string[]) {
    if (text !== disk || overruled) toastDone(await call(`${source}.save`, { file, base: disk, text, overruled }));
    await draft.drop();
    setEdit((now) => {
      if (text === edit.text) return { ...now, base: text };
      // What was typed during the save goes on top of what the merge brought.
      return { base: text, text: mergeText(file, edit.text, now.text, text).text ?? '', round: now.round + 1 };
    });
  }

  async function attempt(work: () => Promise<void>) {
    setSaving(true);
    await work().catch((error: unknown) => {
      if (hasCode(error, 'changed'))
        toast('The file changed just now. Your text is kept; save again.', { tone: 'warning' });
      else toastFailure(error);
    });
    await reload();
    setSaving(false);
  }

  async function save() {
    const disk = (await call(`${source}.read`, { file, secrets: 'show' })).text;
    const merged = mergeText(file, edit.base, edit.text, disk);
    if (disk === null || merged.collisions.length === 0)
      return write(disk, disk === null ? edit.text : (merged.text ?? ''));
    setMerging({ disk });
  }

  function discard() {
    restart(edit.base, edit.base);
    const run = () => {
      restart(edit.base, edit.text);
      // The person may have gone on to another file.
      keep({ base: edit.base, text: edit.text });
    };
    toast('Discarded your changes', { action: { label: 'Undo', run } });
  }

  const savable = (dirty || open.text === null) && !saving;
  useShortcuts('Files', [
    { label: 'Save the file', keys: 'mod+s', run: () => savable && attempt(save) },
    {
      label: 'Edit the text',
      keys: 'e',
      run: () => document.querySelector<HTMLElement>('.editor-rich, .editor-source')?.focus(),
    },

    { label: 'Discard unsaved changes', enabled: dirty, run: discard },
  ]);

  return (
    <>
      {moved && open.text === null && (
        <Notice title={open.unreadable ?? 'This file is no longer on disk.'}>
          {!open.unreadable && 'Saving makes it again.'}
        </Notice>
      )}
      {moved && dirty && open.text !== null && (
        <Notice tone="info" title="This file changed on disk since you began.">
          Saving merges the two by entry, and asks where both changed the same line.
        </Notice>
      )}
      <LazyEditor
        round={edit.round}
        initial={edit.text}
        label={`Text of ${file}`}
        syntax={isMarkdown(file) ? 'markdown' : 'plain'}
        size="page"
        onEscape={() => document.querySelector<HTMLElement>('.pick-list')?.focus()}
        line={line}
        onChange={(text) => setEdit((now) => ({ ...now, text }))}
        actions={
          <span className="row editor-actions">
            <span className="small muted" role="status">
              {dirty && (edit.text === draft.found?.text ? 'Draft restored' : 'Not saved')}
            </span>
            {dirty && (
              <Button size="small" onClick={discard}>
                Discard
              </Button>
            )}
            <Button
              size="small"
              variant="primary"
              keys="mod+s"
              disabled={!savable && !saving}
              busy={saving}
              onClick={() => attempt(save)}
            >
              Save
            </Button>
          </span>
        }
      />
      {merging && (
        <MergeDialog
          file={file}
          edit={edit}
          disk={merging.disk}
          onMerged={(text, overruled) => attempt(() => write(merging.disk, text, overruled))}
          onClose={() => setMerging(undefined)}
        />
      )}
    </>
  );
}
