import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { listFolder, readText } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { leadsInto, isSameFile } from '#core/base/paths';
import { clients } from './clients/index';
import { readInstallRecords } from './install/install-record';
import type { ManagedFile } from './install/managed-file';
import { isOurs, readOccupant } from './install/whole-files';
import { briefFile } from '#core/base/agent-folders';
import type { Installation, SetupRecord } from './setup-record';
import { instructionFile, locateSite } from './site';

const DEEPEST_COLLECTION = 3;

/** The folders of the memory's skills, relative to `skills/`. A folder that is no skill may be a collection of them. */
export function skillsIn(memory: string): string[] {
  const below = (folder: string, depth: number): string[] =>
    // A folder that cannot be listed, such as a link to itself, holds no skill that a client could read.
    orElse([], () => listFolder(path.join(memory, 'skills', folder)))
      .filter((name) => !name.startsWith('.') && name !== 'node_modules')
      .map((name) => path.posix.join(folder, name))
      .flatMap((skill) => {
        if (fs.existsSync(path.join(memory, 'skills', skill, 'SKILL.md'))) return skill;
        return depth < DEEPEST_COLLECTION ? below(skill, depth + 1) : [];
      });
  return below('', 0);
}

/** A template may name a skill by its folder alone, or with its collection. */
export function isSkillNamed(skill: string, name: string): boolean {
  return skill === name || path.posix.basename(skill) === name;
}

/** Clients look one folder deep, so a skill is linked by its own name. Where that is shared, its collection goes first. */
function linkName(skill: string, skills: readonly string[]): string {
  const name = path.posix.basename(skill);
  return skills.some((other) => other !== skill && isSkillNamed(other, name)) ? skill.replaceAll('/', '-') : name;
}

/** Whether a client's instruction file is a hand-made link to a file of the memory. */
export function hasDirectLink(environment: Environment, memory: string, installation: Installation): boolean {
  const file = instructionFile(environment, installation);
  return file !== null && leadsInto(file, memory) && fs.existsSync(file);
}

export function wantedBriefFiles(
  environment: Environment,
  setup: SetupRecord,
  installation: Installation,
): ManagedFile[] {
  const file = instructionFile(environment, installation);
  if (!file) return [];
  const brief = briefFile(environment, installation.id);
  if (installation.keepsDirectLink && hasDirectLink(environment, setup.memory, installation)) return [];
  // Where the client's folder is the memory, or lies in it, the file is the memory's own.
  const folder = path.dirname(file);
  if (fs.existsSync(file) && leadsInto(folder, setup.memory) && readOccupant(file).mark !== brief) return [];
  return setup.placement === 'link'
    ? [{ kind: 'link', path: file, purpose: 'brief', target: brief, to: 'file' }]
    : [{ kind: 'file', path: file, purpose: 'brief', text: readText(brief) ?? '' }];
}

export const SKILL = 'skill';

/** A link for each skill's folder, since Codex passes over a linked `SKILL.md`. A client's own skill keeps its name. */
export function wantedSkillLinks(
  environment: Environment,
  setup: SetupRecord,
  installation: Installation,
  skills: readonly string[],
): ManagedFile[] {
  const site = locateSite(environment, setup, installation);
  const [own, shared] = [path.join(site.folder, 'skills'), path.join(setup.memory, 'skills')];
  if (isSameFile(own, shared)) return [];
  const client = clients[installation.agent];
  const findsSkills = client.findsSkills(site) && !installation.profile?.template;
  const installed = readInstallRecords(environment, installation.id);
  return skills
    .filter((skill) => !findsSkills || (skill.includes('/') && !client.looksInCollections))
    .map((skill): ManagedFile => ({
      kind: 'link',
      path: path.join(own, linkName(skill, skills)),
      purpose: SKILL,
      target: path.join(shared, skill),
      to: 'folder',
    }))
    .filter((link) => {
      const occupant = readOccupant(link.path);
      return (
        occupant.is === 'nothing' ||
        isOurs(
          occupant,
          installed.find((one) => one.path === link.path),
        )
      );
    });
}

/** All that a client's home should have. The brief comes first, so that a failure later leaves the agent its memory. */
export function wantedFiles(
  environment: Environment,
  setup: SetupRecord,
  installation: Installation,
  skills: readonly string[],
): ManagedFile[] {
  return [
    ...wantedBriefFiles(environment, setup, installation),
    ...wantedSkillLinks(environment, setup, installation, skills),
    ...clients[installation.agent].managedFiles(locateSite(environment, setup, installation)),
  ];
}
