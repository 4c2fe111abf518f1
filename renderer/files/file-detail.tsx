import { FileQuestion, PenLine, Sprout, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { OpenFile } from '#shared/contract/files';
import { isJournal } from '#shared/markdown/file-kinds';
import { type Query, useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { useDraft } from '../editor/use-draft';
import { Button } from '../ui/button';
import { fileActions } from '../ui/file-actions';
import { Menu } from '../ui/menu';
import { Notice } from '../ui/notice';
import { ScreenBody } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded, Loading } from '../ui/states';
import { act } from '../ui/toast';
import { FileEditor } from './file-editor';
import { FileHistory } from './file-history';
import type { FileSource } from './file-source';
import { RenameDialog } from './name-dialogs';
import { PathText } from './path-text';
import { RolePicker } from './role-picker';

const VIEWS = [
  { value: 'text', label: 'Text' },
  { value: 'history', label: 'History' },
] as const;

const show = (view: 'text' | 'history') => setParams({ view: view === 'text' ? null : view, commit: null });

function UnreviewedNotice({ file }: { readonly file: string }) {
  const item = useQuery('review.queue', {}).data?.find(({ kind, files }) => kind === 'edit' && files.includes(file));
  if (!item) return null;
  return (
    <Notice
      title="This holds an edit that you have not reviewed."
      actions={
        <Button size="small" onClick={() => navigate('review', { item: item.id })}>
          Review it
        </Button>
      }
    >
      Saving commits only what you change here.
    </Notice>
  );
}

interface FileTextProps {
  readonly source: FileSource;
  readonly file: string;
  readonly open: OpenFile;
  readonly query: Query<OpenFile>;
  readonly onReveal: () => void;
}

export function FileText({ source, file, open, query, onReveal }: FileTextProps) {
  const draft = useDraft(source === 'files' ? 'file' : 'project-file', file);
  // Once the editor is open it stays, whatever happens to the file, since it may hold unsaved text.
  const [editing, setEditing] = useState(false);
  if (draft.found === undefined) return <Loading />;
  const locked = open.masked || (open.writeOnce && open.text !== null);
  if (!editing && !locked && (open.text !== null || draft.found)) setEditing(true);
  if (editing || locked) {
    const reveal = (
      <Button size="small" onClick={onReveal}>
        Show it and edit
      </Button>
    );
    return (
      <div className="file-text stack">
        {source === 'files' && open.state !== 'committed' && <UnreviewedNotice file={open.file} />}
        {open.masked && <Notice tone="danger" title="This file holds a secret, which is masked." actions={reveal} />}
        {open.writeOnce && <Notice tone="neutral">Checkpoints are written once, so this cannot be edited.</Notice>}
        {editing ? (
          <FileEditor source={source} open={open} draft={draft} reload={query.reload} />
        ) : (
          <ScreenBody className="card file-locked">{open.text}</ScreenBody>
        )}
      </div>
    );
  }
  return (
    <Empty
      icon={FileQuestion}
      tone="neutral"
      title={open.unreadable ? 'This file cannot be edited here' : 'This file is not in the memory'}
      actions={<Button onClick={() => show('history')}>See its history</Button>}
    >
      {open.unreadable ?? 'If it was removed, any earlier version can be restored.'}
    </Empty>
  );
}

export function FileDetail({ file }: { readonly file: string }) {
  const view = useRoute((route) => (route.params.view === 'history' ? 'history' : 'text'));
  const [secrets, setSecrets] = useState<'mask' | 'show'>('mask');
  const [renaming, setRenaming] = useState(false);
  const query = useQuery('files.read', { file, secrets }, { keepPrevious: true });
  const present = query.data !== undefined && (query.data.text !== null || query.data.unreadable !== undefined);
  const actions = [
    { label: 'Rename or move', icon: PenLine, keys: 'f2', enabled: present, run: () => setRenaming(true) },
    {
      label: 'Show in the garden',
      icon: Sprout,
      enabled: present && !isJournal(file),
      run: () => navigate('garden', { file }),
    },
    ...fileActions(file),
    {
      label: 'Remove this file',
      icon: Trash2,
      tone: 'danger' as const,
      enabled: present,
      run: () => act('files.remove', { file }),
    },
  ];
  useShortcuts('Files', [
    { label: 'History, or back to the text', keys: 'h', run: () => show(view === 'text' ? 'history' : 'text') },
    ...actions.map(({ label, keys, enabled, run }) => ({ label, keys, enabled, run })),
  ]);
  return (
    <article className="screen" aria-label={file}>
      <header className="screen-header">
        <div>
          <h2 className="file-title">
            <PathText path={file} />
          </h2>
        </div>
        <div className="row">
          <Segmented label="View" value={view} options={VIEWS} onChange={show} />
          <Menu label="File actions" items={actions} />
        </div>
      </header>
      <RolePicker file={file} />
      {view === 'history' ? (
        <FileHistory source="files" file={file} />
      ) : (
        <Loaded query={query}>
          {(open) => (
            <FileText source="files" file={file} open={open} query={query} onReveal={() => setSecrets('show')} />
          )}
        </Loaded>
      )}
      {renaming && <RenameDialog file={file} onClose={() => setRenaming(false)} />}
    </article>
  );
}
