import type { EntryDetail } from '#shared/contract/garden';
import type { Evidence } from '#shared/contract/lessons';
import { describeEvidence } from '#shared/hosts/evidence-wording';
import { projectOfFile } from '#shared/journal/project';
import { hrefOf } from '../../client/router';
import { Chip } from '../../ui/chip';
import { formatDate, nameAgent, plural } from '../../ui/format';
import { InlineMarkdown } from '../../ui/markdown';
import './provenance.css';

export function Origin({ entry }: { readonly entry: Pick<EntryDetail, 'source' | 'createdAt' | 'updatedAt'> }) {
  const { source, createdAt, updatedAt } = entry;
  const { proposal, agent, author, machine, commit } = source;
  if (!commit) return <p>Edited in place, and not committed yet.</p>;
  const approved = proposal && formatDate(proposal.approvedAt);
  const at = formatDate(proposal?.at ?? updatedAt);
  const notes = [
    at,
    approved && (approved === at ? 'approved the same day' : `approved ${approved}`),
    createdAt !== updatedAt && `first written ${formatDate(createdAt)}`,
  ];
  return (
    <>
      <p>
        {proposal ? 'Proposed' : 'Written'} by <strong>{nameAgent(agent) ?? author}</strong>
        {machine && ` on ${machine}`}
      </p>
      <p className="small muted">
        {notes.filter(Boolean).join(' · ')} · <code title={commit}>{commit.slice(0, 7)}</code>
      </p>
      {proposal && <p className="provenance-why">“{proposal.why.slice(0, 600)}”</p>}
    </>
  );
}

function InSessions({ evidence }: { readonly evidence: Evidence }) {
  const { lastAt, used } = evidence;
  const isSkill = used !== undefined;
  const nothing = isSkill ? 'No use of this skill was seen.' : 'Not said again or seen broken since it was written.';
  return (
    <section>
      <h2 className="eyebrow">In your sessions</h2>
      <p>{lastAt ? `${describeEvidence(evidence)}.` : nothing}</p>
      <p className="small muted">
        {lastAt ? `${isSkill ? 'Last used' : 'Last on'} ${formatDate(lastAt)}` : 'That is no sign that it is useless.'}
      </p>
    </section>
  );
}

function readersOnDemand({ file, role }: EntryDetail): string {
  const project = role === 'notes' && projectOfFile(file);
  return project ? `Sessions in the project ${project}` : 'Any agent that opens the file';
}

/** Where an entry came from, what it replaced, and who reads it. */
export function Provenance({ entry }: { readonly entry: EntryDetail }) {
  const { chain, readBy, confirmedAt, reviewBy, expires } = entry;
  const marks = [
    entry.pinned && 'Pinned',
    confirmedAt && `Confirmed ${formatDate(confirmedAt)}`,
    reviewBy && `Review by ${formatDate(reviewBy)}`,
    expires && `Expires ${formatDate(expires)}`,
  ].filter(Boolean);
  return (
    <div className="provenance">
      {entry.evidence && <InSessions evidence={entry.evidence} />}
      <section>
        <h2 className="eyebrow">Where it came from</h2>
        <Origin entry={entry} />
        {marks.length > 0 && <p className="small muted">{marks.join(' · ')}</p>}
      </section>
      {chain.length > 0 && (
        <section>
          <h2 className="eyebrow">It replaced</h2>
          <ol className="chain plain-list">
            {chain.map(({ id, text, why, at }) => (
              <li key={id}>
                <a className="prose" href={hrefOf('compost', { id })}>
                  <InlineMarkdown text={text} />
                </a>
                <p className="small muted">{[`Until ${formatDate(at)}`, why].filter(Boolean).join(' · ')}</p>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section>
        <h2 className="eyebrow">Read by</h2>
        <div className="row wrap">
          {readBy.length === 0 &&
            (entry.loaded ? <a href={hrefOf('agents')}>No agent is set up to read it yet</a> : readersOnDemand(entry))}
          {readBy.map((name) => (
            <Chip key={name}>{name}</Chip>
          ))}
        </div>
        <p className="small muted">
          {plural(entry.tokens, 'token')} {entry.loaded && 'in every session'}
        </p>
      </section>
    </div>
  );
}
