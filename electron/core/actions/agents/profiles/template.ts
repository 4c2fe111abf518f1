import { parse } from 'yaml';
import { CoppiceError } from '#shared/errors';
import { splitFrontMatter } from '#shared/markdown/front-matter';
import { toLineFeeds } from '#shared/markdown/lines';
import { textsIn } from '#shared/roles/patterns';
import type { LiveFiles } from '../brief/live-files';

export interface Template {
  readonly file: string;
  /** Patterns for the part of the memory that the worker loads after its role. */
  readonly files: readonly string[];
  readonly skills: readonly string[];
}

export const templatesIn = (paths: readonly string[]) =>
  paths.flatMap((file) => /^profiles\/([\w-]+)\.md$/.exec(file)?.[1] ?? []);

/** A fenced block that does not open with a key passes for body elsewhere. Here it is parsed, so that its fault is told. */
const headerOf = (text: string) =>
  splitFrontMatter(text).header || (/^\uFEFF?---[ \t]*\n([^]*?)\n---/.exec(toLineFeeds(text))?.[1] ?? '');

/** Reads `profiles/<name>.md`: the role as its body, and `files` and `skills` in its front matter. */
export async function readTemplate(live: LiveFiles, name: string): Promise<Template> {
  const file = `profiles/${name}.md`;
  const text = await live.read(file);
  if (text === null) {
    const known = templatesIn(live.paths);
    throw new CoppiceError(
      'not-found',
      `The memory's last commit has no ${file}.`,
      known.length > 0 ? `The templates are ${known.join(', ')}.` : 'Write the role there, and approve the edit.',
    );
  }
  try {
    const fields = parse(headerOf(text), { logLevel: 'error' });
    const listed = (value: unknown) =>
      textsIn(value)
        .flatMap((item) => item.split(','))
        .map((item) => item.trim())
        .filter(Boolean);
    return { file, files: listed(fields?.files), skills: listed(fields?.skills) };
  } catch (error) {
    throw new CoppiceError(
      'bad-config',
      `The front matter of ${file} is not valid YAML: ${(error as Error).message.split('\n')[0]}`,
    );
  }
}
