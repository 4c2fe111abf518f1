import { groupBy } from '../../collections';
import type { ParsedFile } from '../../markdown/document';
import { THRESHOLDS } from '../thresholds';
import type { Evidence, Setting, Verdict } from './evidence';
import { judgePath } from './judge-path';
import { judgeTask } from './judge-task';
import { hasExtension, type Mention } from './mention';
import { mentionsIn, type PlacedMention } from './mentions';
import { joinPath } from './path-index';
import { rewrite, type Splice, splicesFor } from './repair';
import { settingOf } from './setting';

type Fault = Exclude<Verdict, { state: 'found' | 'unknown' }>;

export interface DeadReference {
  /** The position of its entry in the file. */
  readonly entry: number;
  readonly kind: Mention['kind'];
  readonly written: string;
  readonly state: Fault['state'];
  /** The commit in which it went. */
  readonly commit?: string;
  /** A path from the top of the repository, or the command with the task's new name. */
  readonly movedTo?: string;
  /** Mends every place in the entry at which it is named. */
  readonly repair?: { readonly replacement: string; readonly splices: readonly Splice[] };
}

interface Judged {
  readonly mention: PlacedMention;
  readonly verdict: Verdict;
}

/**
 * What history cannot vouch for counts only among references that hold: a list in which nearly all else exists describes
 * this project, and one in which little does describes something else.
 */
function hasCompany({ mention, verdict }: Judged, all: readonly Judged[], { present }: Evidence): boolean {
  const { kind, name, section, parent } = mention;
  const others = all.filter((other) => other.mention.kind === kind && other.mention.name !== name);
  const holding = (some: readonly Judged[]) => some.filter((other) => other.verdict.state === 'found').length;
  const isInList = mention.form === 'listed' || mention.form === 'diagram';
  const sharesList = (other: PlacedMention) => isInList && other.section === section && other.form === mention.form;
  const isFolderName = kind === 'path' && !name.includes('/') && !hasExtension(name) && !parent;
  if (verdict.state === 'gone' && isFolderName && present.endingWith(name).length > 0) {
    // "Each package has `tests/`" is not about the folder of that name that the top once had.
    const isBeside = (other: PlacedMention) =>
      other.form !== 'word' && !other.name.includes('/') && present.has(joinPath(verdict.from ?? '', other.name));
    return others.some(({ mention: other }) => (other.entry === mention.entry || sharesList(other)) && isBeside(other));
  }
  if (verdict.state !== 'missing' || mention.form === 'link') return true;
  const peers = others.filter(({ mention: other }) => (isInList ? sharesList(other) : other.form !== 'word'));
  const { least, share } = THRESHOLDS.company;
  return holding(peers) >= least && holding(peers) >= share * peers.length;
}

/** A diagram often opens with the project's own name, which is no folder in it. */
function withoutProjectName(mention: Mention, { present, removed }: Evidence): Mention {
  const { parent } = mention;
  const isProject =
    parent && !parent.parent && [present, removed].every((paths) => paths.endingWith(parent.name).length === 0);
  return isProject ? { ...mention, parent: undefined } : mention;
}

function successorOf(mention: Mention, fault: Fault, { bases }: Setting) {
  if (fault.state === 'missing') return {};
  const movedTo = fault.state === 'gone' ? fault.loss.movedTo : fault.meant;
  if (movedTo === undefined) return {};
  if (mention.kind === 'path')
    return {
      movedTo,
      replacement: rewrite(mention, movedTo, fault.from === undefined ? bases : [fault.from, ...bases]),
    };
  const command = mention.written.slice(0, -mention.name.length);
  // npm runs only `test` and `start` without being told to.
  const renamed = `${command}${/^npm(?!.* run)/.test(command) ? 'run ' : ''}${movedTo}`;
  return { movedTo: renamed, replacement: renamed };
}

/** The paths, package scripts and make targets that an instruction file names and its project lacks, once for each entry. */
export async function findDeadReferences(
  evidence: Evidence,
  file: string,
  parsed: ParsedFile,
): Promise<DeadReference[]> {
  const setting = settingOf(file, parsed);
  const judged: Judged[] = [];
  for (const mention of mentionsIn(parsed))
    judged.push({
      mention,
      verdict: await (mention.kind === 'path' ? judgePath : judgeTask)(evidence, setting, mention),
    });

  const dead = judged.flatMap((each) => {
    const { mention, verdict } = each;
    if (verdict.state !== 'gone' && verdict.state !== 'mistaken' && verdict.state !== 'missing') return [];
    return hasCompany(each, judged, evidence)
      ? { mention, fault: verdict, ...successorOf(withoutProjectName(mention, evidence), verdict, setting) }
      : [];
  });
  const repeats = groupBy(dead, ({ mention }) => `${mention.entry} ${mention.written}`);
  return [...repeats.values()].map((same) => {
    const { mention, fault, movedTo, replacement } = same[0]!;
    const splices = same.flatMap((each) =>
      each.replacement ? splicesFor(parsed.text, each.mention, each.replacement) : [],
    );
    return {
      entry: mention.entry,
      kind: mention.kind,
      written: mention.written,
      state: fault.state,
      commit: (fault.state === 'gone' && fault.loss.commit) || undefined,
      movedTo,
      repair: replacement === undefined ? undefined : { replacement, splices },
    };
  });
}
