import { type Reference, resolveFrom } from '#shared/health/references/references';
import { projectOfFile } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import type { Located } from '#core/actions/decisions/decisions';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { type Finding, finding } from './finding';
import type { Survey } from './survey';

const numberIn = (label: string | null) => /^\D*0*(\d+)$/.exec(label ?? '')?.[1];
const mayCite = ({ kind, target }: Reference) =>
  kind === 'decision' ||
  /(?:^|\/)(?:adrs?|decisions?)\/[^/]+$|(?:^|\/)(?:[a-z]+-){0,2}\d{3,8}-[^/]+\.md$/i.test(target) ||
  (kind === 'wiki' && /^\d{3}/.test(target));

function citedBy(decisions: readonly Located[], file: string, { kind, target }: Reference): Located | undefined {
  const project = projectOfFile(file);
  const named = decisions.filter(({ label, path, file: own }) => {
    if (kind === 'decision') return numberIn(label) === numberIn(target);
    if (kind === 'wiki') return `/${path}`.endsWith(`/${target}.md`);
    return own === resolveFrom(file, target) || path === target;
  });
  // Numbers repeat between logs, so one counts only where a single record of the nearest log has it.
  const near = named.filter((decision) => decision.project === project);
  const candidates = near.length > 0 ? near : named;
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The entries that cite a superseded decision and not its successor. */
export async function findSupersededCitations(
  context: Context,
  snapshot: Snapshot,
  survey: Survey,
): Promise<Finding[]> {
  const citing = [...survey.files].flatMap(([file, { ids, references }]) =>
    references.flatMap(([at, own]) =>
      own.some(mayCite) && !/(?:^|\/)(?:README|index)\.md$/i.test(file) ? [{ file, id: ids[at]!, own }] : [],
    ),
  );
  if (citing.length === 0) return [];
  const decisions = await (await import('#core/actions/decisions/decisions')).loadDecisions(context, snapshot);
  return citing.flatMap(({ file, id, own }) => {
    const cited = own.filter(mayCite).flatMap((reference) => {
      const decision = citedBy(decisions, file, reference);
      return decision ? [{ decision, quote: reference.target }] : [];
    });
    const isCited = (link: { id: string | null }) => cited.some(({ decision }) => decision.id === link.id);
    const stale = cited.find(
      ({ decision }) => decision.status === 'superseded' && !decision.supersededBy.some(isCited),
    );
    if (!stale) return [];
    const { title, supersededBy } = stale.decision;
    const successor = supersededBy.find(({ partial }) => !partial)?.title;
    const message = `It cites the decision “${title}”, which was superseded${successor ? ` by “${successor}”` : ''}.`;
    return [finding(id, 'superseded', 'superseded', { message, quote: stale.quote })];
  });
}
