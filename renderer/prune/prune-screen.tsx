import { Leaf } from 'lucide-react';
import { type Grouping, groupings, type PruneCandidate } from '#shared/contract/prune';
import { AskButton } from '../assistant/ask-button';
import { useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { Paints } from '../garden/picture/foliage';
import { PickList } from '../ui/pick-list';
import { Button } from '../ui/button';
import { Chip } from '../ui/chip';
import { formatNumber } from '../ui/format';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded, Loading } from '../ui/states';
import { BriefSize } from './brief-size';
import { CandidateRow } from './candidate-row';
import { EntryCard } from './entry-card';
import { GroupCard } from './group-card';
import { useWalk } from './use-walk';
import { shortPath } from './wording';
import './prune.css';

const TABS = [
  { value: 'item', label: 'One by one' },
  { value: 'kind', label: 'By kind' },
  { value: 'file', label: 'By file' },
] as const;

const showBy = (by: Grouping) => setParams({ by: by === 'item' ? null : by });

function shelfOf({ kinds, loadedTokens }: PruneCandidate): string {
  return kinds[0] === 'unconfirmed' ? 'Only old' : loadedTokens > 0 ? 'Loaded at every start' : 'Read on demand';
}

function NothingLeft({ by }: { readonly by: Grouping }) {
  const action =
    by === 'item' ? (
      <Button onClick={() => navigate('garden')}>Go to the garden</Button>
    ) : (
      <Button onClick={() => showBy('item')}>Look one by one</Button>
    );
  return (
    <Empty icon={Leaf} title={by === 'item' ? 'Nothing to prune' : `Nothing to prune by ${by}`} actions={action}>
      {by === 'item'
        ? 'No entry is finished, repeated, contradicted, expired or overdue for a look.'
        : 'Contradictions are not listed here, since each needs a choice between its two sides.'}
    </Empty>
  );
}

export function Screen() {
  const file = useRoute((route) => route.params.file);
  const by = useRoute((route) => groupings.find((each) => each === route.params.by) ?? 'item');
  const query = useQuery('garden.pruneCandidates', { by, file });
  const brief = useQuery('garden.pruneCandidates', { by, file }, { keepPrevious: true }).data?.brief;
  const kind = useRoute((route) => route.params.kind);
  const { candidates, index, total, moveTo, settle } = useWalk(query.data, `${by} ${file}`, kind);
  const candidate = candidates[index];
  // Asked for ahead, so that the next key shows its entry at once.
  const next = by === 'item' ? candidates[index + 1]?.entries[0] : undefined;
  useQuery('garden.entry', next ? { id: next.id } : null);
  useQuery('garden.entry', next?.flag.other ? { id: next.flag.other } : null);
  useShortcuts('Prune', [
    { label: 'Next item', keys: ['j', 'down'], palette: false, run: () => moveTo(index + 1) },
    { label: 'Previous item', keys: ['k', 'up'], palette: false, run: () => moveTo(index - 1) },
    {
      label: 'Group one by one, by kind or by file',
      keys: 'g',
      run: () => showBy(groupings[(groupings.indexOf(by) + 1) % groupings.length]!),
    },
  ]);

  return (
    <div className="panes prune">
      <Paints />
      <div className="panes-list">
        <header className="panes-header">
          <div className="row">
            <h1 className="grow">Prune</h1>
            <AskButton job="opinion" file={file} />
          </div>
          <Segmented label="Give verdicts" value={by} options={TABS} onChange={showBy} />
          {file && (
            <Chip pressed title="Show every file" onClick={() => setParams({ file: null })}>
              <span className="truncate">Only {shortPath(file)}</span> ✕
            </Chip>
          )}
        </header>
        {candidate && (
          <PickList
            label="Flagged entries"
            items={candidates}
            keyOf={({ key }) => key}
            groupOf={shelfOf}
            picked={candidate.key}
            onPick={(key) => moveTo(candidates.findIndex((each) => each.key === key))}
            rowHeight={84}
          >
            {(each) => <CandidateRow candidate={each} by={by} />}
          </PickList>
        )}
        {brief && <BriefSize {...brief} />}
      </div>
      <div className="panes-detail">
        <Loaded query={query} label="Looking over the entries">
          {(answer) => {
            if (!candidate) return answer.total > 0 ? <Loading query={query} /> : <NothingLeft by={by} />;
            const shared = {
              position: `${formatNumber(index + 1)} of ${formatNumber(total)}`,
              onDone: () => settle(candidate.key),
            };
            return by === 'item' && candidate.ids.length === 1 ? (
              <EntryCard key={candidate.key} flagged={candidate.entries[0]!} {...shared} />
            ) : (
              <GroupCard key={candidate.key} candidate={candidate} by={by} {...shared} />
            );
          }}
        </Loaded>
      </div>
    </div>
  );
}
