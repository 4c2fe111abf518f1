import { FilePlus, Files } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { unique } from '#shared/collections';
import type { ListedFile } from '#shared/contract/files';
import { roleNames } from '#shared/contract/role-names';
import { baseName, folderOf } from '#shared/markdown/file-kinds';
import { fold, holdsWords } from '#shared/fold';
import { useQuery } from '../client/query';
import { setParams, useRoute } from '../client/router';
import { distinctNames } from '../ui/short-names';
import { PickList } from '../ui/pick-list';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/fields';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { FileDetail } from './file-detail';
import './files.css';
import './path-text.css';
import { NewFileDialog } from './name-dialogs';
import { ROLE_NAMES } from './role-names';

const pick = (file: string | undefined) => setParams({ file, line: null, commit: null });

const byRole = (one: ListedFile, other: ListedFile) => roleNames.indexOf(one.role) - roleNames.indexOf(other.role);

/** Each folder by as much of its path as tells it from the others. */
function nameFolders(files: readonly ListedFile[]): Map<string, string> {
  const folders = unique(files.map(({ file }) => folderOf(file)));
  const names = distinctNames(folders);
  return new Map(folders.map((folder, index) => [folder, names[index]!]));
}

function FileRow({ file, state, hasDraft }: ListedFile) {
  return (
    <div className="row">
      <span className="grow path-text" title={file}>
        {baseName(file)}
      </span>
      {hasDraft && <Badge tone="info">draft</Badge>}
      {state !== 'committed' && <Badge tone="warning">{state}</Badge>}
    </div>
  );
}

/** `#/files?file=PATH&line=N` opens a file at a line, and `&view=history` its history. */
export function Screen() {
  const query = useQuery('files.list', {});
  const wanted = useRoute((route) => route.params.file);
  const [filter, setFilter] = useState('');
  const [creating, setCreating] = useState(false);
  const matches = holdsWords(filter);
  // The journal can run to thousands of files and has the timeline, so here it is only found by name.
  const files = (query.data ?? [])
    .filter(({ file, journal }) => (filter.trim() ? matches(fold(file)) : !journal || file === wanted))
    .sort(byRole);
  const folderNames = useMemo(() => nameFolders(query.data ?? []), [query.data]);
  const open = wanted ?? (files.find(({ file }) => file === 'AGENTS.md') ?? files[0])?.file;
  useEffect(() => {
    if (open && !wanted) setParams({ file: open });
  }, [open, wanted]);
  const step = (by: number) => pick(files[files.findIndex(({ file }) => file === open) + by]?.file ?? open);
  useShortcuts('Files', [
    { label: 'New file', keys: 'n', run: () => setCreating(true) },
    { label: 'Find a file', keys: '/', run: () => document.querySelector<HTMLElement>('.files-filter input')?.focus() },
    { label: 'Next file', keys: 'j', palette: false, run: () => step(1) },
    { label: 'Previous file', keys: 'k', palette: false, run: () => step(-1) },
  ]);

  const empty = (
    <Empty icon={Files} title="No files yet" actions={<Button onClick={() => setCreating(true)}>New file</Button>}>
      Any Markdown file in the memory’s folder appears here.
    </Empty>
  );
  return (
    <div className="panes files">
      <div className="panes-list">
        <header className="panes-header">
          <div className="row">
            <h1 className="grow">Files</h1>
            <IconButton icon={FilePlus} label="New file" onClick={() => setCreating(true)} />
          </div>
          <TextField
            className="files-filter"
            label="Find a file"
            hideLabel
            placeholder="Find a file"
            value={filter}
            onChange={setFilter}
            onKeyDown={({ key }) => {
              if (key !== 'Enter' && key !== 'ArrowDown') return;
              pick(files[0]?.file ?? open);
              document.querySelector<HTMLElement>('.files .pick-list')?.focus();
            }}
          />
        </header>
        {files.length > 0 ? (
          <PickList
            label="Files"
            items={files}
            keyOf={({ file }) => file}
            groupOf={({ file, role }) =>
              [ROLE_NAMES[role], folderNames.get(folderOf(file))].filter(Boolean).join(' · ')
            }
            picked={open}
            onPick={pick}
            rowHeight={32}
          >
            {(row) => <FileRow {...row} />}
          </PickList>
        ) : (
          filter && <p className="files-none muted">No file has that in its name.</p>
        )}
      </div>
      <div className="panes-detail">
        <Loaded query={query}>{() => (open ? <FileDetail key={open} file={open} /> : empty)}</Loaded>
      </div>
      {creating && <NewFileDialog folder={folderOf(open ?? '')} onClose={() => setCreating(false)} />}
    </div>
  );
}
