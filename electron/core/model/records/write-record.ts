import { CoppiceError } from '#shared/errors';
import type { Written } from '#shared/contract/journal';
import { maskSecrets } from '#shared/safety/secrets';
import { cleanText } from '#shared/journal/escaping';
import { excerpt } from '#shared/journal/excerpt';
import { type CrystalDraft, crystalPath, writeCrystal } from '#shared/journal/write-crystal';
import { createExclusively } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { loadMachine } from '#core/base/machine';
import type { ResolvedProject } from '#core/model/projects/resolve';
import { type JournalRoot, journalRootFor, pathOn, refuseIgnored, sourceOf } from '#core/model/projects/places';
import { workingStatus } from './working-status';

export interface RecordDraft extends Partial<
  Pick<CrystalDraft, 'title' | 'lines' | 'agent' | 'session' | 'hookEvent' | 'trail'>
> {
  readonly focus: string;
  /** The full text of open loops that it closes. */
  readonly closes?: readonly string[];
  /** Those of its decisions that have a record of their own. */
  readonly restates?: readonly string[];
  /** `project` writes into the project's own folder. */
  readonly into?: 'memory' | 'project';
}

const TEXT_LIMIT = 1_000_000;

/** Cleaning comes first, because it could join the halves of a secret that a control character had split. */
const redact = (text: string) => maskSecrets(cleanText(text));
const redactAll = (texts: readonly string[] = []) => Promise.all(texts.map(redact));

function projectRoot(project: ResolvedProject): JournalRoot {
  refuseIgnored(project);
  const root = project.checkout?.root ?? project.folders[0];
  if (root && project.folders.includes(root)) return { root, place: 'project' };
  throw new CoppiceError(
    'not-found',
    `No folder is registered for ${project.name}.`,
    'Run coppice project add DIR first.',
  );
}

function check({ focus, lines = {}, closes = [] }: RecordDraft): void {
  if (!cleanText(focus)) throw new CoppiceError('usage', 'The body is empty.', 'Say what the work is about just now.');
  if (
    [focus, closes, ...Object.values(lines)].flat().reduce((size, text) => size + (text?.length ?? 0), 0) > TEXT_LIMIT
  ) {
    throw new CoppiceError(
      'too-large',
      'The text is longer than a million characters.',
      'Name long output as evidence instead.',
    );
  }
}

/** Writes one new file with its secrets masked. It takes no lock and makes no commit; the next commit or sync takes it. */
export async function writeRecord(
  environment: Environment,
  folder: string,
  project: ResolvedProject,
  draft: RecordDraft & Pick<CrystalDraft, 'kind'>,
): Promise<Written> {
  check(draft);
  const journalRoot = draft.into === 'project' ? projectRoot(project) : journalRootFor(environment, folder, project);
  const focus = await redact(draft.focus);
  const lines = Object.entries(draft.lines ?? {}).map(async ([kind, texts]) => [kind, await redactAll(texts)] as const);
  const relations = async (type: 'closes' | 'restates') =>
    (await redactAll(draft[type])).filter(Boolean).map((target) => ({ type, target }));
  const full: CrystalDraft = {
    ...draft,
    focus,
    title: excerpt((draft.title && (await redact(draft.title))) || focus.split('\n', 1)[0]!.replace(/^#+\s+/, ''), 90),
    lines: Object.fromEntries(await Promise.all(lines)),
    relations: [...(await relations('closes')), ...(await relations('restates'))],
    project: project.name,
    at: environment.now(),
    machine: loadMachine(environment).name,
    branch: project.checkout?.branch,
    commit: project.checkout?.commit,
    status: project.checkout ? await workingStatus(environment, project.checkout) : [],
  };
  for (;;) {
    const file = crystalPath(full, 100_000 + Math.floor(Math.random() * 900_000));
    if (createExclusively(pathOn(journalRoot, file), writeCrystal(full, file))) {
      return { path: sourceOf(journalRoot, file), project: project.slug, place: journalRoot.place };
    }
  }
}

export function writeCheckpoint(
  environment: Environment,
  folder: string,
  project: ResolvedProject,
  draft: RecordDraft,
) {
  return writeRecord(environment, folder, project, { ...draft, kind: 'checkpoint' });
}
