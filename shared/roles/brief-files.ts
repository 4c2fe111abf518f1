import { unique } from '../collections';
import { baseName, isMarkdown } from '../markdown/file-kinds';
import { audienceOf } from './audience';
import { correctionOf } from './corrections';
import { isNamed } from './layout';
import { briefPatterns, type Grounds, machineOfFile, reasonByCustom, settledRoles } from './loading';
import { fileNames } from './names';
import { matching } from './patterns';

/** The order of a brief. */
const RANK = { instructions: 0, ownInstructions: 1, personal: 2, identity: 3, learned: 4 };

function rankOf(file: string): number {
  if (/(?:^|\/)personal\//i.test(file)) return RANK.personal;
  if (isNamed(file, fileNames.instructions))
    return /^agent/i.test(baseName(file)) ? RANK.instructions : RANK.ownInstructions;
  return /^(?:soul|identity|user)\.|brief/i.test(baseName(file)) ? RANK.identity : RANK.learned;
}

/** The standing instructions and the personal files, which hold in every kind of session. */
export const isStanding = (file: string) => [RANK.instructions, RANK.personal].includes(rankOf(file));

/** Gives the files that each client's brief starts from, in order. */
export function briefFiles(grounds: Grounds, paths: readonly string[]): (client: string) => string[] {
  const customary = paths
    .filter((file) => reasonByCustom(grounds, file) && !file.startsWith('clients/'))
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((file) => ({ file, ...audienceOf(grounds.layout, file) }));
  // These go to their own readers whatever else the memory holds, and have no say in who gets the rest.
  const narrow = customary.filter(
    ({ file, project, client }) => !project && (machineOfFile(file) || (client && /\.only\.md$/i.test(file))),
  );
  const byCustom = customary.filter((each) => !each.machine && !narrow.includes(each));
  const general = byCustom.filter(({ owner, project }) => !owner && !project);
  const shared = general.filter(({ client }) => !client).map(({ file }) => file);
  // What was written for one client, or learned by sub-agents, is for all where nothing takes its place.
  const sharesInstructions = shared.some((file) => rankOf(file) <= RANK.personal);
  const sharesLearned = shared.some((file) => rankOf(file) >= RANK.personal);
  const isOneClients = !sharesInstructions && unique(general.flatMap(({ client }) => client ?? [])).length === 1;

  const roleOf = settledRoles(grounds);
  const { include, exclude } = briefPatterns(grounds.config);
  // The correction of a folder does not hand one client's own file to the others.
  const corrected = paths.filter((file) => {
    const path = correctionOf(grounds.corrections, file)?.path;
    return path !== undefined && isMarkdown(file) && (path === file.normalize() || !reasonByCustom(grounds, file));
  });
  const chosen = [...corrected, ...matching(paths, include)];
  const left = new Set(matching(paths, exclude));
  return (reader) => {
    const usual = byCustom.filter(
      ({ client, owner, project }) =>
        !project && (!owner || !sharesLearned) && (!client || client === reader || isOneClients),
    );
    const own = narrow.filter(({ client }) => !client || client === reader);
    return unique([...[...(usual.length > 0 ? usual : byCustom), ...own].map(({ file }) => file), ...chosen]).filter(
      (file) => roleOf(file)?.role === 'loaded' && (!left.has(file) || roleOf(file)!.corrected !== undefined),
    );
  };
}
