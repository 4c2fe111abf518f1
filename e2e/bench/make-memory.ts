import { PROPOSALS } from '#shared/format/paths';
import { crystalPath, writeCrystal } from '#shared/journal/write-crystal';
import { blobId } from '#core/storage/git/blob-id';
import { eventPath, serialise } from '#core/storage/ledger/append';
import { entryId, hashText } from '#core/storage/memory/entry-id';
import { seededRandom } from '#core/testing/seeded-random';
import { data, importCommits, put } from './import-commits';
import { phrase, sentence } from './sentences';

export interface Size {
  readonly files: number;
  readonly entries: number;
  readonly commits: number;
}

export const YEARS_MS = 3 * 365 * 86_400_000;
const FOLDERS = [
  'personal',
  'projects',
  'projects',
  'projects',
  'projects',
  'notes',
  'notes',
  'skills',
  'skills',
  'skills',
];
const MACHINES = ['laptop', 'desktop'].map((name) => ({ id: `bench-${name}`, name }));

/**
 * Writes a seeded memory with three years of history. A tenth of its commits are merges, one in ten brings a checkpoint,
 * and every other commit has its ledger event, one in five of them with a settled proposal.
 */
export function makeMemory(folder: string, size: Size, end = Date.now() - 86_400_000): void {
  const random = seededRandom(1);
  const files = Array.from({ length: size.files }, (_, index) => {
    const kind = FOLDERS[index % FOLDERS.length]!;
    const name = phrase(random, `{area}-{part}-${index}`);
    // Every session loads personal/, so in a memory of any size it stays small.
    const home =
      kind === 'projects' ? phrase(random, 'projects/{area}') : kind === 'personal' && index > 30 ? 'topics' : kind;
    return {
      name,
      path: index === 1 ? 'AGENTS.md' : `${home}/${name}.md`,
      blob: null as string | null,
      sections: Array.from({ length: 1 + random.below(3) }, () => [] as string[]),
    };
  });
  const render = ({ name, sections }: (typeof files)[number]) =>
    `# ${name}\n${sections.map((entries, index) => (entries.length ? `\n## ${['Notes', 'Habits', 'Pitfalls'][index]}\n\n${entries.map((entry) => `- ${entry}\n`).join('')}` : '')).join('')}`;

  const stream: string[] = [];
  let [born, total, pendingSide] = [0, 0, ''];
  let sideFiles = new Set<unknown>();
  for (let serial = 1; serial <= size.commits; serial++) {
    const at = new Date(end - YEARS_MS + (serial / size.commits) * YEARS_MS);
    const machine = random.pick(MACHINES);
    const name = `${at.toISOString().replace(/[-:.]/g, '')}-${serial.toString(16).padStart(12, '0')}`;
    const who = `Robin Ash <robin@example.com> ${Math.floor(at.getTime() / 1000)} +0000`;
    const header = (branch: string, subject: string) =>
      `commit refs/heads/${branch}\nmark :${serial}\nauthor ${who}\ncommitter ${who}\n${data(`${subject}\n\nCoppice-Machine: ${machine.name}\n`)}`;
    if (serial % 10 === 0) {
      stream.push(`${header('main', 'Merge')}merge :${serial - 2}\n${pendingSide}`);
      sideFiles = new Set();
      continue;
    }

    const changes: { own: (typeof files)[number]; before: string | null; after: string | null }[] = [];
    const anyFile = (): (typeof files)[number] => {
      const own = files[Math.floor(random.next() ** 1.5 * born)]!;
      return sideFiles.has(own) ? anyFile() : own;
    };
    const add = (own: (typeof files)[number]) => {
      const after = sentence(random);
      random.pick(own.sections).push(after);
      changes.push({ own, before: null, after });
      total++;
    };
    while (born < Math.min(size.files, Math.max(30, Math.ceil((size.files * serial) / (size.commits * 0.8)))))
      add(files[born++]!);
    const target = anyFile();
    const section = target.sections.find((entries) => entries.length)!;
    const roll = random.next();
    if (roll < 0.15 && section.length > 1) {
      changes.push({ own: target, before: section.splice(random.below(section.length), 1)[0]!, after: null });
      total--;
    } else if (roll < 0.45 || total >= (size.entries * (serial + 1)) / size.commits) {
      const index = random.below(section.length);
      changes.push({
        own: target,
        before: section[index]!,
        after: (section[index] =
          `${section[index]!.split('. ')[0]!.replace(/\.$/, '')}. ${phrase(random, 'Checked {time} ({nn}).')}`),
      });
    }
    if (roll >= 0.45 || serial === size.commits - 1)
      while (total < (size.entries * (serial + 1)) / size.commits) add(random.next() < 0.85 ? target : anyFile());
    if (!changes.length) add(target);

    let body = '';
    const steps = [...new Set(changes.map(({ own }) => own))].map((own) => {
      const text = render(own);
      body += put(own.path, text);
      return { file: own.path, before: own.blob, after: (own.blob = blobId(text)) };
    });
    const hashed = changes.map(({ own, before, after }) => ({
      file: own.path,
      before: before && hashText(before),
      after: after && hashText(after),
    }));
    const summary = `Update ${target.name}`;
    const entries = changes.flatMap(({ own, before, after }) =>
      after ? [{ from: before && entryId(own.path, before, 0), to: entryId(own.path, after, 0) }] : [],
    );
    const retired = changes.flatMap(({ own, before, after }) =>
      after
        ? []
        : [
            {
              id: entryId(own.path, before!, 0),
              file: own.path,
              how: 'pruned',
              text: before,
              restore: [{ file: own.path, kind: 'item', before: null, after: before }],
            },
          ],
    );
    const event = {
      id: name,
      at: at.toISOString(),
      machine,
      via: 'app',
      kind: retired.length ? 'prune' : 'remember',
      summary,
      files: steps,
      changes: hashed,
      entries,
      ...(retired.length ? { retired } : {}),
    };
    if (serial % 5 === 1) {
      const why = phrase(random, 'Came up {time}.');
      body += put(
        `${PROPOSALS}/${name}.json`,
        serialise({
          at,
          machine,
          source: 'mcp',
          agent: 'codex',
          why,
          changes: changes.map(({ own, before, after }) => ({ file: own.path, kind: 'item', before, after })),
        }),
      );
      Object.assign(event, {
        kind: 'verdict',
        subjects: [`proposal:${name}`],
        item: { kind: 'proposal', title: why, why, agent: 'codex' },
        verdicts: hashed.map((step, index) => ({ ...step, n: index + 1, accepted: true })),
        texts: changes.map(({ before, after }) => [before, after]),
      });
    }
    body += put(eventPath(event), serialise(event));
    if (serial === 1)
      body +=
        put('.coppice/.ignore', 'ledger/\nproposals/\n') +
        put(eventPath({ ...event, id: `${name}0` }), serialise({ at, machine, kind: 'begin', head: null }));
    if (serial % 10 === 3) {
      const draft = {
        kind: 'checkpoint' as const,
        at,
        title: summary,
        project: phrase(random, '{area}'),
        focus: sentence(random),
        lines: { finding: [sentence(random)], 'open-loop': [sentence(random)] },
      };
      body += put(crystalPath(draft, serial), writeCrystal(draft, crystalPath(draft, serial)));
    }
    const isSide = serial % 10 === 8;
    if (isSide) [pendingSide, sideFiles] = [body, new Set(changes.map(({ own }) => own))];
    stream.push(header(isSide ? 'side' : 'main', summary) + (isSide ? `from :${serial - 1}\n` : '') + body);
  }
  importCommits(folder, stream);
}
