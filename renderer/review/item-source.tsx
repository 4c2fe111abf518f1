import { useQuery } from '../client/query';
import { Loaded } from '../ui/states';
import { ChangePlace } from '../diff/change-body';
import { LineDiff } from '../diff/line-diff';

/** Each file's own lines, without and with the item. */
export function ItemSource({ id }: { readonly id: string }) {
  const source = useQuery('review.source', { id });
  return (
    <Loaded query={source}>
      {(files) =>
        files.length === 0 ? (
          <p className="muted">This item has no text to show.</p>
        ) : (
          files.map(({ file, before, after }) => (
            <section key={file} className="change" aria-label={`Source of ${file}`}>
              <div className="change-header row">
                <ChangePlace file={file} />
              </div>
              <LineDiff before={before} after={after} />
            </section>
          ))
        )
      }
    </Loaded>
  );
}
