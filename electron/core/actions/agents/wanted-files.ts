import fs from 'node:fs';
import path from 'node:path';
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

export function skillsIn(memory: string): string[] {
  const folder = path.join(memory, 'skills');
  return listFolder(folder).filter(
    (name) => !name.startsWith('.') && fs.existsSync(path.join(folder, name, 'SKILL.md')),
  );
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
  if (isSameFile(own, shared) || (clients[installation.agent].findsSkills(site) && !installation.profile?.template))
    return [];
  const installed = readInstallRecords(environment, installation.id);
  return skills
    .map((name): ManagedFile => ({
      kind: 'link',
      path: path.join(own, name),
      purpose: SKILL,
      target: path.join(shared, name),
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
