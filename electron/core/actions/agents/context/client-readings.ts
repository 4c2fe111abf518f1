// What each client reads at its start. For the five that can be run, `npm run test:agents` compares this with what they send.
import path from 'node:path';
import { parse as parseJsonc } from 'jsonc-parser';
import { unique } from '#shared/collections';
import type { AgentName } from '#shared/contract/agent-names';
import { matching, textsIn } from '#shared/roles/patterns';
import { resolveFolder } from '#core/base/environment';
import { dashed } from '../clients/project-memories';
import {
  firstIn,
  foldersDown,
  hasText,
  inEach,
  type Limit,
  type Reading,
  type Readings,
  readSource,
  rulesIn,
  type Start,
} from './reading';

const plain = (files: readonly string[], more: Omit<Reading, 'path'> = {}) =>
  files.map((file) => ({ ...more, path: file }));
// oxlint-disable-next-line typescript/no-explicit-any -- a client's settings may hold anything
const readSettings = (file: string): any => parseJsonc(readSource(file) ?? '') ?? {};
const claudeRules = (folder: string) => rulesIn(path.join(folder, 'rules'), /\.md$/i, (fields) => !fields.has('paths'));

function codex({ folder, home, cwd, root = cwd }: Start): Readings {
  const config = readSource(path.join(folder, 'config.toml')) ?? '';
  const size = Number(/^project_doc_max_bytes *= *([\d_]+)/m.exec(config)?.[1]!.replaceAll('_', '') ?? 32_768);
  const others = /^project_doc_fallback_filenames *= *\[([^\]]*)/m.exec(config)?.[1]!.match(/[^"',\s]+/g) ?? [];
  const names = ['AGENTS.override.md', 'AGENTS.md'];
  const limit: Limit = { size, unit: 'bytes', why: `Codex reads ${size} bytes of a project's files in all` };
  const folders = foldersDown(cwd, root);
  return {
    files: [
      ...plain(firstIn(folder, ...names)),
      ...plain(
        folders.flatMap((each) => firstIn(each, ...names, ...others)),
        { limit },
      ),
    ],
    skills: [
      ...inEach(folders, '.agents/skills', '.codex/skills'),
      ...inEach([home], '.agents/skills'),
      ...inEach([folder], 'skills'),
    ],
    listsSkillNamesOnly: /^omit_skill_descriptions *= *false/m.test(config) ? undefined : true,
  };
}

function claude({ folder, home, cwd, root = cwd, mainRoot = cwd }: Start): Readings {
  const own = [path.join(folder, 'CLAUDE.md'), ...claudeRules(folder)];
  const above = foldersDown(cwd);
  const usual = inEach(above, 'CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md');
  const name = usual.some((file) => !own.includes(file) && hasText(file)) ? 'CLAUDE.md' : 'AGENTS.md';
  const { autoMemoryDirectory: moved, autoMemoryEnabled } = readSettings(path.join(folder, 'settings.json'));
  const memory =
    typeof moved === 'string'
      ? resolveFolder({ home, cwd }, moved)
      : path.join(folder, 'projects', dashed(mainRoot), 'memory');
  const project = above.flatMap((each) => [
    ...inEach([each], name, `.claude/${name}`),
    ...claudeRules(path.join(each, '.claude')),
    path.join(each, 'CLAUDE.local.md'),
  ]);
  return {
    files: [
      ...plain(own, { importsWithin: path.parse(folder).root }),
      // It follows other imports only once the person has agreed to them.
      ...plain(project, { importsWithin: cwd }),
      ...plain(autoMemoryEnabled === false ? [] : [path.join(memory, 'MEMORY.md')], {
        isOwnMemory: true,
        limit: { size: 200, unit: 'lines', why: 'Claude Code reads 200 lines of its index' },
      }),
    ],
    skills: [path.join(folder, 'skills'), ...inEach(foldersDown(cwd, root), '.claude/skills')],
    stripsComments: true,
  };
}

function gemini({ folder, cwd, root = cwd }: Start): Readings {
  const [chosen = []] = [path.join(cwd, '.gemini'), folder]
    .map((each) => textsIn([readSettings(path.join(each, 'settings.json')).context?.fileName].flat()))
    .filter((names) => names.length > 0);
  const names = chosen.length > 0 ? chosen : ['GEMINI.md'];
  const project = readSettings(path.join(folder, 'projects.json')).projects?.[cwd];
  return {
    files: [
      ...plain(inEach([folder], ...names), { importsWithin: folder }),
      ...plain(typeof project === 'string' ? [path.join(folder, 'tmp', project, 'memory', 'MEMORY.md')] : [], {
        isOwnMemory: true,
      }),
      ...plain(inEach(foldersDown(cwd, root), ...names), { importsWithin: root }),
    ],
    skills: inEach([path.dirname(folder), cwd], '.gemini/skills', '.agents/skills'),
  };
}

/** The files that a pattern of OpenCode's `instructions` names. Addresses on the web are not fetched. */
function expand(pattern: string): string[] {
  if (!pattern.includes('*')) return [pattern];
  const top = path.dirname(`${pattern.slice(0, pattern.indexOf('*'))}*`);
  const relative = (file: string) => path.relative(top, file).replaceAll(path.sep, '/');
  return inEach([top], ...matching(rulesIn(top, /\.md$/i, () => true).map(relative), [relative(pattern)]));
}

function opencode({ folder, home, cwd, root }: Start): Readings {
  const above = foldersDown(cwd, root).reverse();
  const found = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'].map((name) => inEach(above, name).filter(hasText));
  const listed = inEach([folder, ...above], 'opencode.json', 'opencode.jsonc')
    .flatMap((file) => textsIn(readSettings(file).instructions))
    .filter((pattern) => !/^https?:/i.test(pattern))
    .flatMap((pattern) => unique(above.map((each) => resolveFolder({ home, cwd: each }, pattern))).flatMap(expand));
  return {
    files: plain([
      ...[path.join(folder, 'AGENTS.md'), path.join(home, '.claude', 'CLAUDE.md')].filter(hasText).slice(0, 1),
      ...(found.find((files) => files.length > 0) ?? []),
      ...listed,
    ]),
    skills: [
      ...inEach([home], '.agents/skills', '.claude/skills'),
      path.join(folder, 'skills'),
      ...inEach(above, '.agents/skills', '.claude/skills', '.opencode/skills'),
    ],
  };
}

function copilot({ folder, home, variables, cwd, root = cwd }: Start): Readings {
  const ends = unique([root, cwd]);
  const between = foldersDown(cwd, root).slice(1, -1).reverse();
  const always = (fields: ReadonlyMap<string, string>) => /^\*\*(?:\/\*)?$/.test(fields.get('applyTo') ?? '**');
  const rules = (each: string) => rulesIn(path.join(each, 'instructions'), /\.instructions\.md$/i, always);
  const own = (each: string, ...claudes: string[]) => [
    ...plain([path.join(each, 'AGENTS.md'), ...claudes], { importsWithin: root }),
    { path: path.join(each, 'GEMINI.md') },
  ];
  return {
    files: [
      { path: path.join(folder, 'copilot-instructions.md'), importsWithin: folder },
      ...plain(inEach(ends, '.github/copilot-instructions.md')),
      ...ends.flatMap((each) => own(each, ...firstIn(each, 'CLAUDE.md', '.claude/CLAUDE.md'))),
      ...between.flatMap((each) => [
        { path: path.join(each, '.github', 'copilot-instructions.md') },
        ...own(each, ...inEach([each], 'CLAUDE.md', '.claude/CLAUDE.md')),
      ]),
      ...plain([
        ...rules(folder),
        ...ends.flatMap((each) => [...rules(path.join(each, '.github')), ...claudeRules(path.join(each, '.claude'))]),
      ]),
    ],
    skills: [
      ...inEach(foldersDown(cwd, root), '.github/skills', '.agents/skills', '.claude/skills'),
      path.join(folder, 'skills'),
      ...(variables.COPILOT_HOME ? [] : inEach([home], '.agents/skills')),
    ],
  };
}

function cursor({ folder, home, cwd }: Start): Readings {
  const always = (fields: ReadonlyMap<string, string>) => fields.get('alwaysApply')?.toLowerCase() === 'true';
  return {
    files: plain([
      ...inEach([cwd], 'AGENTS.md', '.cursorrules'),
      ...rulesIn(path.join(cwd, '.cursor', 'rules'), /\.mdc$/i, always),
    ]),
    skills: [path.join(folder, 'skills'), ...inEach([home], '.agents/skills', '.claude/skills', '.codex/skills')],
  };
}

function hermes({ folder, home, cwd }: Start): Readings {
  const limit: Limit = { size: 20_000, unit: 'characters', why: 'Hermes may stop at 20,000 characters' };
  return {
    files: [
      { path: path.join(folder, 'SOUL.md') },
      ...plain(inEach([folder], 'memories/MEMORY.md', 'memories/USER.md'), { isOwnMemory: true }),
      { path: path.join(cwd, 'AGENTS.md'), limit },
    ],
    skills: [path.join(folder, 'skills'), ...inEach([home], '.agents/skills')],
  };
}

export const clientReadings: Readonly<Record<AgentName, (start: Start) => Readings>> = {
  codex,
  gemini,
  claude,
  opencode,
  copilot,
  cursor,
  hermes,
};
