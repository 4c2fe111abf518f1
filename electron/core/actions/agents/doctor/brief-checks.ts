import fs from 'node:fs';
import path from 'node:path';
import type { Check } from '#shared/contract/agents';
import { roleNames } from '#shared/contract/role-names';
import { parseFile } from '#shared/markdown/parse';
import { isReadme } from '#shared/roles/loading';
import { labelFolder } from '#core/base/environment';
import { isSameFile, realPath } from '#core/base/paths';
import type { Brief } from '#core/model/roles/flatten';
import { readRoles } from '#core/model/roles/read-roles';
import { composeBrief, EARLIER } from '../brief/compose';
import { isTextHandled } from '../brief/store';
import { clients } from '../clients/index';
import { hasDirectLink } from '../wanted-files';
import { readClientText } from '../imports/client-text';
import { undecidedEarlier } from '../imports/earlier';
import { readOccupant } from '../install/whole-files';
import { briefFile } from '#core/base/agent-folders';
import type { AgentsState } from '../state';
import type { Installation } from '../setup-record';
import { clientFolder, instructionFile } from '../site';
import { holdsBrief, readTextLimit } from '../text-limit';

export type Finding = Omit<Check, 'agent' | 'profile'>;

export const fine = (check: string, message: string): Finding => ({ check, ok: true, message });
export const broken = (check: string, message: string): Finding => ({ check, ok: false, remedy: 'repair', message });

/** The file that the client reads in place of its brief. */
export function shadowOf({ environment }: AgentsState, installation: Installation): string | null {
  const { override } = clients[installation.agent];
  const file = override && path.join(clientFolder(environment, installation), override);
  return file && readClientText(file)?.trim() ? file : null;
}

function linkFinding(state: AgentsState, installation: Installation, file: string): Finding {
  const { environment, setup } = state;
  const label = labelFolder(environment, file);
  const shadow = shadowOf(state, installation);
  const occupant = readOccupant(file);
  if (shadow)
    return broken(
      'link',
      `${labelFolder(environment, shadow)} is read in place of the brief. A repair offers its text for review and moves it to the backups.`,
    );
  if (hasDirectLink(environment, setup.memory, installation)) {
    return fine(
      'link',
      `${label} links straight into the memory. The agent loads that one file, uncommitted edits included.`,
    );
  }
  if (occupant.is === 'nothing') return broken('link', `${label} is missing.`);
  if (occupant.is === 'other')
    return { check: 'link', ok: false, remedy: 'person', message: `${label} is a folder. Move it away, then repair.` };
  if (!fs.existsSync(file)) return broken('link', `${label} is a broken link.`);
  if (isSameFile(file, briefFile(environment, installation.id))) return fine('link', `${label} links to the brief.`);
  if (occupant.is === 'link')
    return broken(
      'link',
      `${label} now links to ${labelFolder(environment, realPath(file))}. A repair offers that text for review first.`,
    );
  if (setup.placement === 'copy') return fine('link', `${label} is a managed copy of the brief.`);
  return broken('link', `${label} has been replaced by a plain file. A repair offers what diverged for review first.`);
}

/** A fault if the memory says something and the brief holds none of it. Skills reach agents by links instead. */
async function missedMemory(
  { context, snapshot }: AgentsState,
  sources: Brief['sources'],
): Promise<Finding | undefined> {
  const hasEntries = ([file, text]: [string, string]) => file !== EARLIER && parseFile(file, text).entries.length > 0;
  if (Object.entries(sources).some(hasEntries)) return undefined;
  const roles = await readRoles(context, snapshot);
  const [missed] = roleNames
    .filter((role) => role !== 'skill')
    .flatMap((role) => snapshot.gardenPaths.filter((file) => roles.of(file).role === role))
    .filter((file) => !isReadme(file) && !file.startsWith('clients/') && snapshot.parse(file)?.entries.length);
  if (missed === undefined) return undefined;
  const remedy = snapshot.committed.has(missed)
    ? `Tick files in the set-up, or run \`coppice roles set FILE loaded\` for one such as ${missed}.`
    : `${missed} is not committed yet: approve it in Review.`;
  return { check: 'brief', ok: false, remedy: 'person', message: `The brief holds nothing of the memory. ${remedy}` };
}

export async function briefFindings(state: AgentsState, installation: Installation): Promise<Finding[]> {
  const { environment, setup, live } = state;
  const own = instructionFile(environment, installation);
  const link = own ? [linkFinding(state, installation, own)] : [];
  if (hasDirectLink(environment, setup.memory, installation)) return link;
  const { text, sources } = await composeBrief(state, installation, undecidedEarlier(state, installation));
  const stored = readClientText((setup.placement === 'copy' && own) || briefFile(environment, installation.id));
  if (stored === null) return [...link, broken('brief', 'The brief is missing.')];
  if (!isTextHandled(environment, installation.id, stored))
    return [...link, broken('brief', 'The brief has been edited. A repair turns the edit into a proposal.')];
  if (stored !== text) return [...link, broken('brief', 'The brief is behind the memory.')];
  const unbriefed = installation.profile?.template ? undefined : await missedMemory(state, sources);
  if (unbriefed) return [...link, unbriefed];
  const limit = await readTextLimit(environment, installation);
  if (!own && !holdsBrief(limit, text)) {
    const message = `The brief has ${text.length} characters, and a hook may add only ${limit.size}. The agent gets its beginning and is told to read the rest. Shorten it, or raise the limit in the client's settings.`;
    return [{ check: 'brief', ok: false, remedy: 'person', message }];
  }
  const withheld = live.withheld.filter((file) => Object.hasOwn(sources, file));
  const held =
    withheld.length > 0
      ? ` Changes with warnings are held back from ${withheld.join(', ')} until you review them.`
      : '';
  return [...link, fine('brief', `The brief matches the memory's last commit.${held}`)];
}
