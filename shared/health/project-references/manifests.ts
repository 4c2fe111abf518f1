import { BOM } from '../../markdown/lines';
import { baseName } from '../../markdown/file-kinds';
import { orElse } from '../../or-else';

/** A `package.json` or a makefile. */
export interface Manifest {
  readonly kind: 'script' | 'make';
  readonly file: string;
  /** Each task by name, with what it runs. */
  readonly tasks: ReadonlyMap<string, string>;
  /** A package's own name. */
  readonly name?: string;
  /** Names that may work without being tasks: a package's dependencies, or the words in a makefile's variables. */
  readonly others: ReadonlySet<string>;
  /** Of targets such as `test-%` or `run-$(APP)`. One with no letter of its own matches every name. */
  readonly patterns: readonly RegExp[];
  readonly includes: readonly string[];
}

export function manifestKind(file: string): Manifest['kind'] | undefined {
  const name = baseName(file);
  return name === 'package.json'
    ? 'script'
    : /^(?:GNU)?makefile(?:\.\w+)?$|\.(?:mk|make?)$/i.test(name)
      ? 'make'
      : undefined;
}

const entriesOf = (value: unknown) => (value && typeof value === 'object' ? Object.entries(value) : []);

function readPackage(file: string, text: string): Manifest {
  const fields = orElse<Record<string, unknown> | null>(null, () => JSON.parse(text.replace(BOM, '')));
  const dependencies = [fields?.dependencies, fields?.devDependencies].flatMap(entriesOf);
  return {
    kind: 'script',
    file,
    name: typeof fields?.name === 'string' ? fields.name : undefined,
    tasks: new Map(entriesOf(fields?.scripts).map(([name, command]) => [name, String(command)])),
    others: new Set(dependencies.map(([name]) => baseName(name))),
    // One that cannot be read, as in the middle of a merge, may have any script.
    patterns: fields ? [] : [/./],
    includes: [],
  };
}

const VARIABLE = /\$[({][^)}]*[)}]+|\$\w|%/g;
const ASSIGNMENT = /^[^:=]*(?::{0,3}|[?+!])=(.*)/;

function patternOf(target: string): RegExp {
  const fixed = target.split(VARIABLE).map((part) => part.replace(/\W/g, '\\$&'));
  return new RegExp(`^${fixed.join('.*')}$`);
}

function readMakefile(file: string, text: string): Manifest {
  const tasks = new Map<string, string>();
  const [others, patterns, includes] = [new Set<string>(), [] as RegExp[], [] as string[]];
  let open: string[] = [];
  for (const source of text
    .replace(BOM, '')
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)) {
    if (source.startsWith('\t')) {
      for (const name of open) tasks.set(name, `${tasks.get(name)}${source.trim()}\n`);
      continue;
    }
    const line = source.replace(/#.*/, '').replace(VARIABLE, '%').trim();
    const [included, value] = [/^[-s]?include\s+(.*)/.exec(line)?.[1], ASSIGNMENT.exec(line)?.[1]];
    if (included !== undefined) includes.push(...included.split(/\s+/));
    else if (value !== undefined) for (const word of value.split(/\s+/)) others.add(word);
    else if (line.includes(':')) {
      const targets = /^(?:\\:|[^:])*/.exec(line)![0].replaceAll('\\:', ':').trim().split(/\s+/);
      open = targets.filter((target) => !target.includes('%'));
      for (const name of open) tasks.set(name, tasks.get(name) ?? '');
      patterns.push(...targets.filter((target) => target.includes('%')).map(patternOf));
    }
  }
  return { kind: 'make', file, tasks, others, patterns, includes };
}

export function readManifest(file: string, text: string): Manifest {
  return manifestKind(file) === 'script' ? readPackage(file, text) : readMakefile(file, text);
}

/** The name under which a lost task's command went on, if one change shows that beyond doubt. */
export function renamedTask(before: Manifest, after: Manifest, name: string): string | undefined {
  const command = before.tasks.get(name);
  const running = ({ tasks }: Manifest) => [...tasks.keys()].filter((each) => tasks.get(each) === command);
  const [successor, ...more] = running(after);
  return command && running(before).length === 1 && more.length === 0 ? successor : undefined;
}
