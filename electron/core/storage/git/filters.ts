import { unique } from '#shared/collections';
import { attachedTo } from '#shared/remembering';
import type { Repository } from './repository';
import type { GitRequirements } from './requirements';

/** A repository with the rules by which its files are converted. A snapshot is one. */
export interface Converting {
  readonly memory: Repository;
  readonly requirements: GitRequirements;
}

const knownFilters = attachedTo((_requirements: GitRequirements) => new Map<string, string | null>());

/** Those of the files that git stores through a filter, each with the filter's name. The files need not exist. */
export async function findFilters(
  { memory: { git, prefix }, requirements }: Converting,
  files: Iterable<string>,
): Promise<Map<string, string>> {
  if (!git || !requirements.filters) return new Map();
  const known = knownFilters(requirements);
  const wanted = unique([...files]);
  const unknown = wanted.filter((file) => !known.has(file));
  if (unknown.length > 0) {
    const input = unknown.map((file) => `${prefix}${file}\0`).join('');
    const fields = (await git.run(['check-attr', '-z', '--stdin', 'filter'], { input })).output.toString().split('\0');
    for (const [index, file] of unknown.entries()) {
      const name = fields[3 * index + 2]!;
      known.set(file, /^(unspecified|unset|set)$/.test(name) ? null : name);
    }
  }
  return new Map(wanted.flatMap((file) => (known.get(file) ? [[file, known.get(file)!]] : [])));
}

/**
 * Whether one of the files is behind a filter. Any filter may be an encrypting one, so such a file's text must not be
 * committed anywhere else.
 */
export async function isFiltered(source: Converting, ...files: string[]): Promise<boolean> {
  return (await findFilters(source, files)).size > 0;
}

/** Why a filter cannot be run, as the end of a sentence about a file behind it; null if it can. */
export function filterFault({ config }: GitRequirements, filter: string): string | null {
  return ['clean', 'process', 'smudge'].some((step) => config.get(`filter.${filter}.${step}`))
    ? null
    : `is behind the git filter "${filter}", which is not set up or unlocked in this clone`;
}
