import { fold } from '../fold';
import { type Project, slugOf } from '../journal/project';
import { referencesOf } from './references/references';

/** A project, with what only its own rules would name. */
export interface Landmarks extends Pick<Project, 'slug' | 'name'> {
  /** Its folders as people write them, and its remotes. */
  readonly addresses: readonly string[];
  readonly hasPath: (path: string) => boolean;
}

const KINDS = String.raw`(?:project|repo|repository|codebase|monorepo|projekt|projet|proyecto|projeto|проект\p{L}*)`;
/** Words by which an entry says that it holds in other places too. */
const WIDER =
  /\b(?:e\.g\.|such as|for (?:example|instance)|like|unlike|except|(?:all|any|every|each|other|new) (?:of )?(?:my |the )?(?:projects?|repos?|repositor))|projects\/|例如|所有项目/i;
/** Any project may have these, so they say nothing of which one is meant. */
const USUAL_NAME =
  /^(?:\..*|src|lib|apps?|bin|docs?|tests?|scripts?|public|config|packages|components|utils?|dist|build|node_modules|workflows|(?:index|main|app|readme|config|types|utils?|ci|setup)\.\w+|)$/i;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const alone = (pattern: string) => String.raw`(?<![a-z\d_./-])${pattern}(?![a-z\d_-]|\.[a-z])`;

function signsOf({ slug, name, addresses }: Landmarks) {
  const word = `(?:${escaped(fold(name))}|${escaped(fold(slug))})`;
  const marked = `[\`*"“]*${alone(word)}[\`*"”]*`;
  // A plain word such as "shop" is a name only where the sentence uses it as one.
  const asName = /[-\d]/.test(slug)
    ? [alone(word)]
    : [`^${marked} ?[:：]`, `^(?:in|for|on) ${marked} ?[,:]`, `${marked}(?: ${KINDS}\\b| ?项目)`, `${KINDS} ${marked}`];
  return {
    any: new RegExp(alone(word), 'u'),
    sure: new RegExp([...addresses.map((each) => `${escaped(fold(each))}(?![\\w-])`), ...asName].join('|'), 'u'),
  };
}

/** Tells which one project an entry is about, with the words that show it. It says nothing where there is doubt. */
export function projectFinder(projects: readonly Landmarks[]) {
  const known = projects.map((project) => ({ project, ...signsOf(project) }));
  return (text: string, headings: readonly string[]): { project: Landmarks; quote: string } | undefined => {
    if (WIDER.test(text)) return undefined;
    const folded = fold(text.slice(0, 4000));
    const paths = referencesOf(text).flatMap(({ kind, target }) =>
      kind === 'path' && /\/./.test(target) && !target.split('/').every((part) => USUAL_NAME.test(part)) ? target : [],
    );
    const found = known.flatMap(({ project, any, sure }) => {
      const quote =
        headings.find((heading) => slugOf(heading) === project.slug) ??
        sure.exec(folded)?.[0].replace(/[ ,:：]+$/, '') ??
        paths.find(project.hasPath);
      return quote || any.test(folded) ? { project, quote } : [];
    });
    const [{ project, quote } = {}] = found;
    return found.length === 1 && project && quote ? { project, quote } : undefined;
  };
}
