import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { useSync } from './store';

export function OtherCommits() {
  const run = useSync((store) => store.run);
  const { data: commits = [] } = useQuery('sync.otherCommits', {});
  if (commits.length === 0) return null;
  const send = () => run({ otherCommits: commits.map(({ id }) => id) });
  return (
    <Notice
      tone="warning"
      title={`Sending the memory would also send ${plural(commits.length, 'commit')} of yours outside it`}
      actions={<Button onClick={send}>Send {commits.length === 1 ? 'it' : 'them'} too</Button>}
    >
      Nothing is sent until you agree. Files outside the memory are not checked for secrets.
      <ul className="sync-other-commits">
        {commits.map(({ commit, subject, files }) => (
          <li key={commit} className="truncate">
            <code>{commit.slice(0, 7)}</code> {subject} <span className="muted">· {files.join(', ')}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
