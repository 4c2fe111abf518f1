import { projectOfFile } from '../../journal/project';
import { rememberingMany } from '../../remembering';
import { audienceOf, overlap } from '../../roles/audience';
import { layoutOf } from '../../roles/layout';
import { isStamped } from './claim';
import { lexicon } from './lexicon/lexicon';
import { wordsOf } from './words';

/** An entry and where it stands. */
export interface Placed {
  readonly file: string;
  readonly text: string;
  readonly headings: readonly string[];
  readonly leadIn?: string;
}

const NO_LAYOUT = layoutOf([]);
const readersOf = rememberingMany((file) => audienceOf(NO_LAYOUT, file));

/** As far as their paths tell. A memory's roles know its layout too, and may part more files. */
export const shareReaders = (a: string, b: string) => overlap(readersOf(a), readersOf(b));

const LISTS_OF_THINGS =
  /^(?:projects?|clients?|machines?|hosts?|servers?|services?|people|repos(?:itories)?|environments?|项目)$/i;
const FIELD = /^\**[^\s:*]{1,24}(?: [^\s:*]{1,24}){0,2}\**[:：]/;

const ABOUT_ITS_FILE =
  /^[*_]*(?:(?:date|status|author|owner|version|source|tags|created|updated|last \w+|title|type)\**:|(?:created|(?:last )?updated) (?:on )?\d)/i;

/** "How to add a skill" and "How to add a plugin". Titles that differ in a date are parts of one log. */
function areCounterparts(a: string, b: string): boolean {
  const [mine, theirs] = [a.toLowerCase().split(' '), b.toLowerCase().split(' ')];
  const differing = mine.filter((word, at) => word !== theirs[at]);
  return (
    mine.length > 2 &&
    mine.length === theirs.length &&
    differing.length === 1 &&
    !/\d|\b(?:added|learned|from|sessions?)\b/i.test(a)
  );
}

/** In a heading this short it is the language, and not the verb. */
const GO = /^go(?= ?\w*$)\b/i;

/** The terms of a heading that are one of several to choose from. */
const choicesIn = rememberingMany((title) =>
  wordsOf(title.slice(0, 100).replace(GO, 'golang')).flatMap(({ term, groups }) => (groups ? term : [])),
);

function headingsDiffer(a: Placed, b: Placed): boolean {
  const [mine, theirs] = [a.headings.at(-1), b.headings.at(-1)];
  if (mine === undefined || theirs === undefined || a.headings.join('\n') === b.headings.join('\n')) return false;
  if (a.file === b.file) {
    if ([a, b].every(({ headings }) => headings.slice(0, -1).some((title) => LISTS_OF_THINGS.test(title)))) return true;
    if (areCounterparts(mine, theirs)) return true;
    // The same field under two headings describes two things.
    if (FIELD.test(a.text) && FIELD.exec(a.text)?.[0].toLowerCase() === FIELD.exec(b.text)?.[0].toLowerCase())
      return true;
  }
  const { groups } = lexicon();
  const [own, other] = [a.headings.flatMap(choicesIn), b.headings.flatMap(choicesIn)];
  const settings = (terms: string[], except: string[]) =>
    terms
      .filter((term) => !except.includes(term))
      .flatMap((term) => groups.get(term)?.filter(({ kind }) => kind !== 'opposite') ?? []);
  const others = settings(other, own);
  return settings(own, other).some((group) => others.includes(group));
}

/** Whether two entries that are loaded together speak of the same case. Two hosts, say, may differ or agree freely. */
export function shareScope(a: Placed, b: Placed): boolean {
  if (a.file !== b.file && ABOUT_ITS_FILE.test(a.text) && ABOUT_ITS_FILE.test(b.text)) return false;
  return !headingsDiffer(a, b);
}

/** Whether a difference between two entries of one scope is meant: a project's stated exception, or two lines of a log. */
export function mayDiffer(a: Placed, b: Placed): boolean {
  if (a.file === b.file && isStamped(a.text) && isStamped(b.text)) return true;
  const overrides = (own: Placed, general: Placed) => {
    const project = projectOfFile(own.file)?.replaceAll('-', ' ');
    if (!project || projectOfFile(general.file)) return false;
    const names = ({ text }: Placed) => text.toLowerCase().replace(/[-_]/g, ' ').includes(project);
    return !names(general) && (names(own) || /\b(?:here|this (?:repo|project|app))/i.test(own.text));
  };
  return overrides(a, b) || overrides(b, a);
}
