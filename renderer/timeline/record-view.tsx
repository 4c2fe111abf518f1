import type { RecordDetail } from '#shared/contract/journal';
import { baseName } from '#shared/markdown/file-kinds';
import { hrefOf } from '../client/router';
import { Notice } from '../ui/notice';
import { JournalLines } from './journal-lines';

function Listed({ heading, texts }: { readonly heading: string; readonly texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow">{heading}</h3>
      <ul className="plain-list small timeline-listed">
        {texts.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
    </div>
  );
}

export function RecordView({ record }: { readonly record: RecordDetail }) {
  const { errors, warnings } = record.validation;
  const { state, reason, supersededBy } = record.lifecycle;
  const faults = [...errors, ...warnings.map(({ message }) => message)];
  return (
    <>
      {state !== 'active' && state !== 'invalid' && (
        <Notice tone="neutral" title={`This record is ${state}, so resume leaves it out`}>
          {reason && <p>{reason}</p>}
          {supersededBy.map((item) => (
            <a key={item} href={hrefOf('timeline', { item })}>
              {baseName(item)}
            </a>
          ))}
        </Notice>
      )}
      <JournalLines lines={record.lines} />
      <Listed heading="Loops that it closed" texts={record.closes} />
      <Listed heading="Uncommitted files" texts={record.changedFiles} />
      {faults.length > 0 && (
        <Notice title={errors.length > 0 ? 'Not a valid agent-crystallize file' : 'Valid, with warnings'}>
          <ul className="timeline-faults">
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
