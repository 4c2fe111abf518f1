import { useState } from 'react';
import { useQuery } from '../../client/query';
import { FileText } from '../../files/file-detail';
import { FileHistory } from '../../files/file-history';
import { Loaded } from '../../ui/states';
import '../../files/files.css';

function Text({ file }: { readonly file: string }) {
  const [secrets, setSecrets] = useState<'mask' | 'show'>('mask');
  const query = useQuery('projectFiles.read', { file, secrets }, { keepPrevious: true });
  return (
    <Loaded query={query}>
      {(open) => (
        <FileText source="projectFiles" file={file} open={open} query={query} onReveal={() => setSecrets('show')} />
      )}
    </Loaded>
  );
}

/** The editor or the history of a project's own file. */
export function ProjectPage({ file, page }: { readonly file: string; readonly page: 'text' | 'history' }) {
  return (
    <div className="project-page">
      {page === 'text' ? <Text file={file} /> : <FileHistory source="projectFiles" file={file} />}
    </div>
  );
}
