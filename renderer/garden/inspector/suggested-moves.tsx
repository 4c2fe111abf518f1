import { parseScope } from '#shared/contract/scope';
import { useQuery } from '../../client/query';
import { Button } from '../../ui/button';
import { plural } from '../../ui/format';
import { InlineMarkdown } from '../../ui/markdown';
import { Notice } from '../../ui/notice';
import { act } from '../../ui/toast';
import { select } from '../store';

const MOST_SHOWN = 3;

const useSuggestions = () => useQuery('scopes.suggestions', {}, { background: true }).data ?? [];

function placeOf(to: string): string {
  const scope = parseScope(to);
  return scope.kind === 'everywhere' ? scope.kind : scope.name;
}

/** Offers to move an entry that seems to be in the wrong scope. */
export function SuggestedMove({ id }: { readonly id: string }) {
  const suggestion = useSuggestions().find(({ ids }) => ids.includes(id));
  if (!suggestion) return null;
  const { to, why } = suggestion;
  const ids = [...suggestion.ids];
  async function move() {
    const done = await act('scopes.move', { ids, to });
    if (done) select(done.local ? null : done.ids[0]!);
  }
  return (
    <Notice tone="info" title="It may belong elsewhere">
      {why}
      <span className="row wrap suggested-actions">
        <Button size="small" onClick={move}>
          Move to {placeOf(to)}
        </Button>
        <Button size="small" onClick={() => act('curate.keep', { ids })}>
          Leave it here
        </Button>
      </span>
    </Notice>
  );
}

export function SuggestedMoves() {
  const suggestions = useSuggestions();
  if (suggestions.length === 0) return null;
  return (
    <section>
      <h2 className="eyebrow">{plural(suggestions.length, 'suggested move')}</h2>
      {suggestions.slice(0, MOST_SHOWN).map(({ ids, text, to }) => (
        <button key={ids[0]} type="button" className="inspector-other" onClick={() => select(ids[0]!)}>
          <span className="truncate">
            <InlineMarkdown text={text.slice(0, 120)} />
          </span>
          <span className="small muted">to {placeOf(to)}</span>
        </button>
      ))}
    </section>
  );
}
