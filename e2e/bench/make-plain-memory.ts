import { seededRandom } from '#core/testing/seeded-random';
import { data, importCommits, put } from './import-commits';
import { type Size, YEARS_MS } from './make-memory';
import { phrase } from './sentences';

/** Each folder has only a few forms of sentence, so its entries are much alike, which is the detectors' worst case. */
const FORMS = {
  personal: [
    'Likes {habit} {time}.',
    'Wants {habit} when the talk is of the {area} {part}.',
    'Sees {owner} for {n} minutes {time}.',
    'Has known {tool} for {n} months and distrusts {tool}.',
    'Tell {owner} first, then {task}; stick to {habit}.',
  ],
  projects: [
    'The {area} {part} runs on {tool} {n}.{n} and belongs to {owner}.',
    'Settings for the {area} {part} live in `{area}/{part}.toml`.',
    '**Careful:** the {area} {part} gives up after {n} s unless you {task}.',
    'The {area} {part} is going from {tool} to {tool} (ticket #{nn}).',
    'See [the {area} {part} guide](https://example.com/guides/{nn}) {time}.',
  ],
  decisions: [
    '{day}: picked {tool} over {tool} for the {area} {part} because {reason}.',
    'Turned down {tool} for the {area} {part}: {reason}.',
    'Agreed with {owner} to {task} {time}, since {reason}.',
    'Keep the {area} {part} under {nn} calls an hour; *look again* {time}.',
  ],
  skills: [
    'To {task}, run `make {part}` {time}.',
    'Always {task} {time}, then {task}.',
    'Never change `{area}/{part}.toml` by hand; use `make {part}`.',
    'If {tool} stops with code {nn}, {task} and tell {owner}.',
    'Trace the {area} {part} with {tool}: {task} first.',
  ],
};
const SHARES = { personal: 1, projects: 4, decisions: 2, skills: 3 };
const KINDS = Object.entries(SHARES).flatMap(([kind, share]) => Array<keyof typeof FORMS>(share).fill(kind as never));
const HEADINGS = ['Notes', 'Habits', 'Pitfalls'];

/**
 * Writes a seeded memory that was kept with git alone: one line of commits over three years, and no ledger or journal.
 * Git reads such a history quickly, which leaves the first index less time. A tenth of its files are loaded in every session.
 */
export function makePlainMemory(folder: string, size: Size, end = Date.now() - 86_400_000): void {
  const random = seededRandom(7);
  const files = Array.from({ length: size.files }, (_, index) => {
    const kind = KINDS[index % KINDS.length]!;
    const name = phrase(random, `{area}-{part}-${index}`);
    const path = `${kind === 'projects' ? phrase(random, 'projects/{area}') : kind}/${name}.md`;
    return { kind, name, path, sections: Array.from({ length: 1 + random.below(3) }, () => [] as string[]) };
  });
  type File = (typeof files)[number];
  const render = ({ kind, name, sections }: File) =>
    [
      ...(kind === 'skills' ? [`---\nname: ${name}\ndescription: How to work on ${name}\n---\n`] : []),
      `# ${name}\n`,
      ...sections.flatMap((entries, at) =>
        entries.length ? [`## ${HEADINGS[at]}\n`, entries.map((entry) => `- ${entry}\n`).join('')] : [],
      ),
    ].join('\n');

  const commits: string[] = [];
  let [born, total] = [0, 0];
  for (let serial = 1; serial <= size.commits; serial++) {
    const progress = serial / size.commits;
    const at = new Date(end - YEARS_MS * (1 - progress));
    const touched = new Set<File>();
    const entryFor = (file: File) => {
      const one = () => phrase(random, random.pick(FORMS[file.kind]).replace('{day}', at.toISOString().slice(0, 10)));
      touched.add(file);
      return random.next() < 0.25 ? `${one()} ${one()}` : one();
    };
    const add = (file: File) => {
      random.pick(file.sections).push(entryFor(file));
      total++;
    };
    const anyFile = () => files[Math.floor(random.next() ** 1.5 * born)]!;

    while (born < Math.min(1, progress / 0.8) * size.files) add(files[born++]!);
    let file = anyFile();
    const section = file.sections.find((entries) => entries.length)!;
    const roll = random.next();
    if (roll < 0.15 && section.length > 1) {
      section.splice(random.below(section.length), 1);
      touched.add(file);
      total--;
    }
    if (roll >= 0.45 || serial === size.commits)
      for (; total < size.entries * progress; file = random.next() < 0.15 ? anyFile() : file) add(file);
    if (touched.size === 0) section[random.below(section.length)] = entryFor(file);

    const who = `Robin Ash <robin@example.com> ${Math.floor(at.getTime() / 1000)} +0000`;
    const header = `commit refs/heads/main\nauthor ${who}\ncommitter ${who}\n${data(`Update ${file.name}\n`)}`;
    commits.push(header + [...touched].map((own) => put(own.path, render(own))).join(''));
  }
  importCommits(folder, commits);
}
