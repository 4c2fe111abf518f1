import { hasExtension, type Mention, pathIn, type Piece } from './mention';

const oneOf = (words: string) => new Set(words.trim().split(/\s+/));

const TOKEN = /"[^"]*"|'[^']*'|#.*|&&|\|\||[;|()]|\d?>>?|<<|[^\s;|()&]+/g;
const JOINS = oneOf('&& || ; | ( )');
const WRAPPERS = oneOf('$ % sudo time env exec corepack');
const INTERPRETERS = oneOf('node tsx ts-node python python3 bash sh zsh source . ruby php perl pwsh');
/** Their arguments are made or removed by them, lie on another machine, or are no paths. */
const OPAQUE = oneOf('mkdir touch rm mv tee echo printf git gh ssh scp curl wget kubectl adb export');
const BEFORE_OUTPUT = /^(?:\d?>>?|-o|--?out\w*(?:-\w+)?)$/;

const MANAGERS = oneOf('npm pnpm yarn bun');
/** What a package manager does by itself, so that no script need have the name. */
const BUILT_IN = oneOf(`
  add audit bin cache ci config create dedupe deploy dlx doctor env exec fetch help i import info init install licenses link list
  login ls node outdated pack patch pm prune publish rebuild remove rm set setup store uninstall unlink up update upgrade version
  view why workspaces x`);
/** A block with no language may hold a sentence that opens with "make". */
const PROSE = oneOf('sure a an the it this your any no changes');
const FOLDER_OPTIONS = oneOf('-C --dir --prefix --cwd --directory');
const WORKSPACE_OPTIONS = oneOf('--filter -F --workspace workspace');
const TASK_NAME = /^\p{L}[\p{L}\w:.-]*(?<![:.-])$/u;

type Place = Pick<Mention, 'runsIn' | 'isPinned' | 'workspace'>;

/** Parts a command's own words from its options, and reads from those where it runs. */
function readOptions([program, ...words]: readonly Piece[], from: Place) {
  let place = from;
  const operands: Piece[] = [];
  for (let at = 0; at < words.length && words[at]!.text !== '--'; at++) {
    const [option = '', joined] = words[at]!.text.split('=');
    const takeValue = () => (joined ?? words[++at]?.text ?? '').replace(/["']/g, '');
    const selects = WORKSPACE_OPTIONS.has(option) || (option === '-w' && program!.text === 'npm');
    if (FOLDER_OPTIONS.has(option)) place = { ...place, runsIn: entering(from.runsIn, takeValue()), isPinned: true };
    else if (selects) place = { ...place, workspace: takeValue() };
    else if (/^(?:-r|-w|--recursive|--workspaces|-ws)$/.test(option)) place = { ...place, workspace: '*' };
    else if (!option.startsWith('-') && joined === undefined) operands.push(words[at]!);
  }
  return { place, operands };
}

/** The lines of a block may follow each other or be alternatives, so a folder is looked for from both. */
const entering = (current: readonly string[] = [], folder: string) =>
  current.length > 0 ? [`${current[0]}/${folder}`, folder] : [folder];

function task(line: Piece, program: Piece, name: Piece, rest: Pick<Mention, 'kind' | 'form'> & Place): Mention[] {
  if (!TASK_NAME.test(name.text)) return [];
  const written = line.text.slice(program.start - line.start, name.start - line.start + name.text.length);
  return [{ written, start: program.start, name: name.text, ...rest }];
}

function scriptIn(line: Piece, words: readonly Piece[], from: Place): Mention[] {
  const program = words[0]!;
  const { operands } = readOptions(words, from);
  const isRun = /^run(?:-script)?$/.test(operands[0]?.text ?? '');
  const name = operands[isRun ? 1 : 0];
  if (!name || hasExtension(name.text)) return [];
  const isOwnCommand =
    BUILT_IN.has(name.text) ||
    (program.text === 'npm' && !/^(?:test|start)$/.test(name.text)) ||
    (program.text === 'bun' && /^(?:test|build)$/.test(name.text));
  if (!isRun && isOwnCommand) return [];
  // All but npm hand the options after the name to the script.
  const { place } = readOptions(program.text === 'npm' ? words : words.slice(0, words.indexOf(name)), from);
  // Yarn and Bun, and pnpm without `run`, fall back on a dependency's program, whose name has no colon.
  const mustBeScript = (isRun && program.text.endsWith('npm')) || name.text.includes(':');
  return task(line, program, name, { kind: 'script', form: mustBeScript ? 'run' : 'word', ...place });
}

function targetsIn(line: Piece, words: readonly Piece[], from: Place): Mention[] {
  if (words.some(({ text }) => /^(?:-f|--(?:make)?file)/.test(text))) return [];
  const { place, operands } = readOptions(words, from);
  if (PROSE.has(operands[0]?.text ?? '')) return [];
  // Prose may follow a command in a block, so a later word is only perhaps a target.
  return operands
    .filter(({ text }) => !text.includes('.'))
    .flatMap((name, at) => task(line, words[0]!, name, { kind: 'make', form: at === 0 ? 'run' : 'word', ...place }));
}

function pathsIn(words: readonly Piece[], place: Place): Mention[] {
  const program = words[0]!.text;
  if (OPAQUE.has(program) || (program === 'docker' && /^(?:exec|run|cp)$/.test(words[1]?.text ?? ''))) return [];
  return words.flatMap((word, at) => {
    const previous = words[at - 1]?.text ?? '';
    const isOutput = BEFORE_OUTPUT.test(previous) || (program === 'cp' && at === words.length - 1);
    const isPath = /[/\\]/.test(word.text) || hasExtension(word.text) || previous === 'cd';
    if (isOutput || !isPath || word.text.startsWith('/')) return [];
    const isRun = hasExtension(word.text) && (at === 0 ? word.text.includes('/') : INTERPRETERS.has(previous));
    const mention = pathIn(word, isRun ? 'run' : 'word');
    return mention ? { ...mention, ...place } : [];
  });
}

/** The simple commands of a line, each without its prompt, its variables and its wrappers. */
function splitCommands({ text, start }: Piece): Piece[][] {
  const commands: Piece[][] = [[]];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const words = commands.at(-1)!;
    if (token.startsWith('#') || token === '<<') break;
    if (JOINS.has(token)) commands.push([]);
    else if (words.length > 0 || !(WRAPPERS.has(token) || /^\w+=/.test(token)))
      words.push({ text: token, start: start + index });
  }
  return commands.filter((words) => words.length > 0);
}

/** The paths, scripts and targets in some lines of shell. A `cd` holds for what follows it. */
export function mentionsInCommands(lines: readonly Piece[]): Mention[] {
  const found: Mention[] = [];
  let runsIn: string[] | undefined;
  let documentEnd: string | undefined;
  for (const line of lines) {
    if (documentEnd) {
      if (line.text.trim() === documentEnd) documentEnd = undefined;
      continue;
    }
    documentEnd = /<<-?\s*["']?(\w+)/.exec(line.text)?.[1];
    let isPinned = false;
    for (const words of splitCommands(line)) {
      const [program, first] = words.map(({ text }) => text);
      const place = { runsIn, isPinned };
      if (MANAGERS.has(program!)) found.push(...scriptIn(line, words, place));
      if (program === 'make') found.push(...targetsIn(line, words, place));
      else found.push(...pathsIn(words, place));
      if (program !== 'cd' || !first) continue;
      runsIn = entering(runsIn, first.replace(/["']/g, ''));
      isPinned = true;
    }
  }
  return found;
}
