import { useQuery } from '../client/query';
import { Dialog } from '../ui/dialog';
import { formatDateTime, plural } from '../ui/format';
import { Empty, Loaded } from '../ui/states';
import { ChangeList } from './change-list';

export function DifferenceDialog({ at, onClose }: { readonly at: string; readonly onClose: () => void }) {
  const query = useQuery('journal.difference', { at });
  return (
    <Dialog
      title="The memory then and now"
      description={`What has been committed since ${formatDateTime(at)}.`}
      size="wide"
      onClose={onClose}
    >
      <Loaded query={query} label="Comparing">
        {({ changes, files, complete }) =>
          changes.length === 0 ? (
            <Empty title="No difference">Agents read the same entries then as now.</Empty>
          ) : (
            <>
              <p className="muted">
                {plural(files, 'file')} changed.{' '}
                {!complete && `These are the first ${plural(changes.length, 'change')}.`}
              </p>
              <ChangeList changes={changes} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
