import type { FileRole } from '../contract/roles';
import { isOwnFile } from '../format/paths';
import type { Dialect } from '../markdown/document';
import { baseName, folderOf, isJournal, skillOf, isOverflow } from '../markdown/file-kinds';
import { foldersAbove, homeOf, isNamed, type Layout, namesIn, passesThrough } from './layout';
import { isArchived, isReadme, isRule } from './loading';
import { fileNames, folderNames, stemOf } from './names';
import type { Outline } from './outline';

/** What is known of a file beyond its path. Each is asked only where the path leaves the question open. */
export interface Evidence {
  readonly outline: (file: string) => Outline | null;
  /** A loaded file that points to this one. */
  readonly linkedFrom: (file: string) => string | undefined;
  /** Whether the history shows that it is kept up together with the memory. */
  readonly changesWithMemory: (file: string) => boolean;
}

const notes = (why: string): FileRole => ({ role: 'notes', why });
const record = (why: string): FileRole => ({ role: 'record', why });
const skill = (why: string): FileRole => ({ role: 'skill', why });
const document = (why: string): FileRole => ({ role: 'document', why });

const BY_DIALECT: Partial<Record<Dialect, FileRole>> = {
  'claude-topic': notes('It is a topic file of an agent’s memory.'),
  hermes: notes('It is written in the format of Hermes’ memory.'),
  gemini: notes('It holds memories that Gemini added.'),
  'cursor-rule': notes('It is a rule that applies to some files, or on request.'),
  adr: record('It is a decision record.'),
  'decision-log': record('It is a log of decisions.'),
  crystal: record('It is the account of a session.'),
};

/** The role that a file's path gives, whatever the file holds. */
function roleByPath(layout: Layout, file: string): FileRole | undefined {
  if (isJournal(file)) return record('It is a dated account of work.');
  if (isArchived(file)) return record('It is an archive, which no agent loads.');
  if (isOverflow(file)) return notes('It holds what consolidation moved out of a loaded file.');
  if (
    skillOf(file) ||
    foldersAbove(file).some((folder) => folder !== '' && layout.skills.has(folder)) ||
    file === 'SKILL.md'
  )
    return skill('It is part of a skill.');
  if (isReadme(file)) return document('A README or a licence is written for people.');
  if (/^projects\/[^/]+\/notes\.md$/i.test(file)) return notes('It holds the notes on one project.');
  if (isOwnFile(file)) return document('It is one of Coppice’s own files.');
  return undefined;
}

/** The role that the folders round a file give, if they give one. */
function roleByPlace(layout: Layout, file: string, outline: Outline | null): FileRole | undefined {
  const home = homeOf(layout, file);
  const below = folderOf(file).slice(home?.folder ? home.folder.length + 1 : 0);
  const stem = stemOf(baseName(file));
  const isStore = home?.kind === 'store' || home?.kind === 'bank';
  const [first = ''] = namesIn(below);
  const isInNotes =
    isStore ||
    (home || !layout.holdsCode
      ? folderNames.notes.test(first)
      : folderNames.scopes.test(first) && !layout.codeFolders.has(first));

  if (!isInNotes && passesThrough(below, folderNames.specimens))
    return document('It is a template, an example or a copy.');
  const byDialect = BY_DIALECT[outline?.dialect ?? 'markdown'];
  if (byDialect?.role === 'record') return byDialect;
  const isSite = foldersAbove(file).some(
    (folder) => layout.sites.has(folder) && (!home || folder.length > home.folder.length),
  );
  if (isSite) return document('It is a page of a site, a book or a wiki.');
  if (byDialect && (isStore || !passesThrough(below, folderNames.documents))) return byDialect;
  if (passesThrough(below, folderNames.documents)) return document('It lies in a folder of documentation.');
  if (fileNames.day.test(stem) || (passesThrough(below, folderNames.diary) && /\d{4}-?\d\d/.test(file)))
    return record('It is a dated account of work.');
  if (isStore) return notes('It lies in a memory’s own folder, and is read on demand.');
  if (isNamed(file, fileNames.instructions)) return notes(`Agents read it when they work in ${folderOf(file)}/.`);
  if (isRule(layout, file)) return notes('It is a rule that applies to some files, or on request.');
  if (home && folderNames.procedures.test(first) && (home.kind === 'settings' || outline?.isDescribed))
    return skill('It is a prompt that runs when it is called.');
  if (fileNames.projectPage.test(stem)) return document('It is written for a project’s users and contributors.');
  if (isInNotes) return notes(`It lies among the notes in ${folderOf(file)}/.`);
  if (fileNames.manual.test(stem)) return document('Its name says that it is a manual.');
  if (home?.kind === 'whole') return notes('It lies in the memory, and no agent loads it at the start.');
  if (home?.kind === 'workspace' && below === '') return notes('It lies beside the files that an assistant loads.');
  // Deep in a program, such a name more likely belongs to the notes on one module.
  if (fileNames.learned.test(stem) && !below.includes('/') && !folderNames.source.test(first))
    return notes('Its name says that it holds what was learned.');
  return undefined;
}

/** The role of a file that is neither loaded nor corrected. */
export function inferRole(layout: Layout, evidence: Evidence, file: string): FileRole {
  const byPath = roleByPath(layout, file);
  if (byPath) return byPath;
  const outline = evidence.outline(file);
  const placed = roleByPlace(layout, file, outline);
  if (placed) return placed;
  const from = evidence.linkedFrom(file);
  if (fileNames.design.test(stemOf(baseName(file)))) return document('Its name says that it describes a product.');
  if (outline?.isMostlyList) {
    if (from) return notes(`It is a list that ${from} points to.`);
    if (evidence.changesWithMemory(file)) return notes('It is a list that mostly changes together with the memory.');
  }
  return document(
    from ? `It is a page outside the memory, which ${from} cites.` : 'It lies outside the memory’s folders.',
  );
}
