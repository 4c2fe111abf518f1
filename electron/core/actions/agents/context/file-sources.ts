import path from 'node:path';
import { groupBy } from '#shared/collections';
import type { AgentContext, ContextSource } from '#shared/contract/context';
import { estimateTokens } from '#shared/health/budget/tokens';
import { readFields, splitFrontMatter } from '#shared/markdown/front-matter';
import { orElse } from '#shared/or-else';
import { listFolder } from '#core/base/disk';
import { type Environment, labelFolder, resolveFolder } from '#core/base/environment';
import { isWithin, realPath } from '#core/base/paths';
import { findCheckout } from '#core/model/projects/checkout';
import { flatten, linesOf } from '#core/model/roles/flatten';
import { storedBriefs } from '../brief/store';
import { clients } from '../clients/index';
import type { Installation } from '../setup-record';
import { clientFolder, instructionFile } from '../site';
import { clientReadings } from './client-readings';
import { foldersDown, hasText, inEach, type Limit, type Reading, type Readings, readSource } from './reading';

/** The files of the memory that a brief with this text is joined from. Undefined if the text is no brief. */
export function readBriefParts(environment: Environment, { id }: Installation, text: string): ContextSource['parts'] {
  const brief = storedBriefs(environment, id).generations.find((each) => each.text === text);
  if (!brief) return undefined;
  const lines = linesOf(text);
  const runs = brief.spans.map(({ file, length }) => ({ file, lines: lines.splice(0, length) }));
  return [...groupBy(runs, ({ file }) => file)].flatMap(([file, own]) =>
    file && !file.startsWith('/') ? { file, tokens: estimateTokens(own.flatMap((run) => run.lines).join('\n')) } : [],
  );
}

function findImports(environment: Environment, { path: top, importsWithin }: Reading, from: (file: string) => string) {
  if (importsWithin === undefined) return [];
  const { sources } = flatten('', [top], {
    read: readSource,
    label: () => '',
    resolve(file, target) {
      const found = resolveFolder({ ...environment, cwd: path.dirname(from(file)) }, target);
      return isWithin(realPath(found), realPath(importsWithin)) ? found : null;
    },
  });
  return Object.keys(sources).filter((file) => file !== top);
}

/** As much of a text as fits in `room`, and how much of the room that takes. */
function clip(text: string, room: number, unit: Limit['unit']): { text: string; used: number } {
  if (unit === 'bytes') {
    const bytes = Buffer.from(text).subarray(0, room);
    return { text: bytes.toString(), used: bytes.length };
  }
  const kept = (unit === 'lines' ? text.split(/(?<=\n)/) : Array.from(text)).slice(0, room);
  return { text: kept.join(''), used: kept.length };
}

function listSkills(environment: Environment, { skills, listsSkillNamesOnly }: Readings): ContextSource[] {
  const seen = new Set<string>();
  return skills.flatMap((folder) => {
    const lines = orElse([], () => listFolder(folder)).flatMap((name) => {
      const file = path.join(folder, name, 'SKILL.md');
      const text = seen.has(name) ? null : readSource(file);
      if (text === null) return [];
      seen.add(name);
      const description = listsSkillNamesOnly ? '' : readFields(splitFrontMatter(text).header).get('description');
      return `${name} ${description ?? ''} ${file}`;
    });
    if (lines.length === 0) return [];
    const listed = listsSkillNamesOnly ? 'names' : 'names and descriptions';
    return {
      path: folder,
      label: labelFolder(environment, folder),
      kind: 'skills',
      tokens: estimateTokens(lines.join('\n')),
      cut: false,
      note: `Only ${listed} are loaded, of ${lines.length} ${lines.length === 1 ? 'skill' : 'skills'}.`,
    };
  });
}

/** What a client reads from the disk when it is started in a folder. */
export function listFileSources(
  environment: Environment,
  installation: Installation,
  cwd: string,
): Pick<AgentContext, 'sources' | 'unread'> {
  const { agent, variables } = installation;
  const { root, mainRoot } = findCheckout(cwd) ?? {};
  const folder = clientFolder(environment, installation);
  const readings = clientReadings[agent]({ home: environment.home, variables, folder, cwd, root, mainRoot });
  const importBase = clients[agent].importsFrom === 'target' ? realPath : String;
  const seen = new Set<string>();
  const rooms = new Map<Limit, number>();

  function sourceOf(file: string, kind: ContextSource['kind'], limit?: Limit): ContextSource[] {
    const stored = readSource(file);
    if (!stored?.trim() || seen.has(realPath(file))) return [];
    seen.add(realPath(file));
    const whole = readings.stripsComments ? splitFrontMatter(stored).body.replace(/^<!--[^]*?-->/gm, '') : stored;
    const room = limit ? (rooms.get(limit) ?? limit.size) : 0;
    const given = limit ? clip(whole, room, limit.unit) : { text: whole, used: 0 };
    if (limit) rooms.set(limit, room - given.used);
    const parts = readBriefParts(environment, installation, stored);
    const tokens = estimateTokens(given.text);
    const cut = given.text.trimEnd() !== whole.trimEnd();
    const note = cut
      ? `About ${Math.max(1, estimateTokens(whole) - tokens)} tokens are cut, because ${limit!.why}.`
      : undefined;
    return [
      { path: file, label: labelFolder(environment, file), kind: parts ? 'brief' : kind, tokens, cut, note, parts },
    ];
  }

  const sources = readings.files.flatMap((reading) => {
    const own = sourceOf(reading.path, reading.isOwnMemory ? 'own-memory' : 'instructions', reading.limit);
    const imports = own.length > 0 ? findImports(environment, reading, importBase) : [];
    return [...own, ...imports.flatMap((file) => sourceOf(file, 'import'))];
  });
  const unread = [
    instructionFile(environment, installation) ?? [],
    inEach(foldersDown(cwd, root ?? cwd), 'AGENTS.md', 'CLAUDE.md', 'GEMINI.md', '.github/copilot-instructions.md'),
  ]
    .flat()
    .filter((file) => hasText(file) && !seen.has(realPath(file)));
  return {
    sources: [...sources, ...listSkills(environment, readings)],
    unread: unread.map((file) => ({ path: file, label: labelFolder(environment, file) })),
  };
}
