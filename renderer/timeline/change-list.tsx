import type { EntryChange } from '#shared/contract/journal';
import { WordDiff } from '../diff/word-diff';

export function ChangeList({ changes }: { readonly changes: readonly EntryChange[] }) {
  return (
    <ul className="plain-list timeline-changes" aria-label="Changes">
      {changes.map(({ file, before, after }, index) => (
        <li key={index}>
          {file !== changes[index - 1]?.file && <p className="small muted">{file}</p>}
          <p className="prose">
            <span aria-hidden>{before === null ? '+' : after === null ? '−' : '~'}</span>
            <WordDiff before={before} after={after} />
          </p>
        </li>
      ))}
    </ul>
  );
}
