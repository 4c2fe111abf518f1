import { History, RotateCcw } from 'lucide-react';
import type { FileCommit } from '#shared/contract/files';
import { useQuery } from '../client/query';
import { setParams, useRoute } from '../client/router';
import { LineDiff } from '../diff/line-diff';
import { PickList } from '../ui/pick-list';
import { VerdictButton } from '../ui/verdict-guard';
import { formatDateTime } from '../ui/format';
import { RelativeTime } from '../ui/relative-time';
import { ScrollArea } from '../ui/scroll-area';
import { Empty, Loaded } from '../ui/states';
import { act } from '../ui/toast';
import type { FileSource } from './file-source';

interface Props {
  readonly source: FileSource;
  readonly file: string;
}

interface VersionProps extends Props {
  readonly shown: FileCommit;
  readonly log: readonly FileCommit[];
}

function Version({ source, file, shown, log }: VersionProps) {
  const version = useQuery(`${source}.version`, { file: shown.file, commit: shown.commit, from: shown.from });
  const removes = version.data?.after === null;
  // A commit that removed the file has no text of its own to go back to.
  const restorable = removes ? log[log.indexOf(shown) + 1] : shown;
  async function restore({ commit, file: from }: FileCommit) {
    if (await act(`${source}.restore`, { file, commit, from })) setParams({ view: null, commit: null });
  }
  return (
    <section className="change file-version" aria-label="What this commit changed">
      <div className="change-header row">
        <span className="grow small muted truncate">
          {shown.commit.slice(0, 7)} · {formatDateTime(shown.at)}
          {shown.from && ` · renamed from ${shown.from}`}
        </span>
        {restorable && (removes || shown !== log[0]) && (
          <VerdictButton size="small" icon={RotateCcw} onClick={() => restore(restorable)}>
            {removes ? 'Restore the file' : 'Restore this version'}
          </VerdictButton>
        )}
      </div>
      <ScrollArea className="file-version-lines">
        <Loaded query={version}>{({ before, after }) => <LineDiff before={before} after={after} />}</Loaded>
      </ScrollArea>
    </section>
  );
}

export function FileHistory({ source, file }: Props) {
  const history = useQuery(`${source}.history`, { file });
  const wanted = useRoute((route) => route.params.commit);
  return (
    <Loaded query={history} label="Reading the history">
      {(log) => {
        const shown = log.find(({ commit }) => commit === wanted) ?? log[0];
        if (!shown) {
          return (
            <Empty icon={History} tone="neutral" title="No history yet">
              This file has never been committed.
            </Empty>
          );
        }
        return (
          <div className="file-history">
            <div className="change file-commits">
              <PickList
                label="Commits"
                items={log}
                keyOf={({ commit }) => commit}
                picked={shown.commit}
                onPick={(commit) => setParams({ commit })}
                rowHeight={58}
              >
                {({ subject, author, at }) => (
                  <>
                    <div className="pick-title">{subject}</div>
                    <div className="small muted truncate">
                      {author} · <RelativeTime at={at} />
                    </div>
                  </>
                )}
              </PickList>
            </div>
            <Version key={shown.commit} source={source} file={file} shown={shown} log={log} />
          </div>
        );
      }}
    </Loaded>
  );
}
