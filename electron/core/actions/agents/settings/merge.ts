import { isObject } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { jsonSyntax } from './json';
import { type Json, type NodePath, type Setting, type SettingsFormat, type Syntax, valueAt } from './setting';
import { tomlSyntax } from './toml';
import { yamlSyntax } from './yaml';

const syntaxes: Record<SettingsFormat, Syntax> = { json: jsonSyntax, toml: tomlSyntax, yaml: yamlSyntax };

/** A setting that Coppice added, with what it takes to undo it. */
export interface AddedSetting extends Setting {
  /** How many steps of the path were there before. Deeper containers are removed once empty. */
  readonly existed: number;
  readonly replaced?: Json;
}

const isEmpty = (value: unknown) => value === null || (typeof value === 'object' && Object.keys(value).length === 0);

function bears(value: unknown, mark: string): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some((inner) => bears(inner, mark))
    : value === mark;
}

function locate(root: unknown, { path, place, mark }: Setting): NodePath | null {
  const found = valueAt(root, path);
  if (place === 'key') return found !== undefined && (mark === undefined || bears(found, mark)) ? path : null;
  const index = Array.isArray(found) ? found.findIndex((item) => bears(item, mark ?? '')) : -1;
  return index < 0 ? null : [...path, index];
}

function leavesOf(value: unknown, path = ''): string[] {
  if (value instanceof Date || typeof value !== 'object') return [`${path}=${String(value)}`];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    leavesOf(inner, `${path}/${Array.isArray(value) ? '' : key}`),
  );
}

/** Throws unless every value outside `path` is in both texts. */
function assertRestKept(syntax: Syntax, before: string, after: string, path: NodePath): void {
  const inside = `/${path.filter((step) => typeof step === 'string').join('/')}`;
  const [old, next] = [before, after].map((text) =>
    leavesOf(syntax.parse(text))
      .filter((leaf) => !leaf.startsWith(inside))
      .join('\n'),
  );
  if (old !== next) throw new Error(`${path.join('.')} cannot be changed without changing other settings`);
}

function add(syntax: Syntax, text: string, setting: Setting): { text: string; added: AddedSetting } {
  const { path, place, value } = setting;
  const root = syntax.parse(text);
  const replaced = place === 'key' ? (valueAt(root, path) as Json | undefined) : undefined;
  const cleared = replaced === undefined ? text : syntax.remove(text, path);
  const rest = syntax.parse(cleared);
  let existed = 0;
  while (existed < path.length && valueAt(rest, path.slice(0, existed + 1)) !== undefined) existed++;
  const parent = path.slice(0, existed);
  const container = valueAt(rest, parent);
  const isList = existed === path.length;
  if (container !== null && !(isList ? Array.isArray(container) : isObject(container))) {
    throw new Error(`${parent.join('.') || 'its top level'} is not a ${isList ? 'list' : 'map'}`);
  }
  const nested = path
    .slice(existed + 1)
    .reduceRight<Json>((inner, key) => ({ [key]: inner }), place === 'item' ? [value] : value);
  const next = isList
    ? syntax.insert(cleared, parent, null, value)
    : syntax.insert(cleared, parent, path[existed]!, nested);
  assertRestKept(syntax, text, next, path);
  if (!locate(syntax.parse(next), setting)) throw new Error(`${path.join('.')} cannot be added to it`);
  return { text: next, added: { ...setting, existed, replaced } };
}

function takeOut(syntax: Syntax, text: string, setting: AddedSetting): string {
  const root = syntax.parse(text);
  let path = locate(root, setting);
  if (!path) return text;
  const isOnlyMember = (member: NodePath) => Object.keys(valueAt(root, member.slice(0, -1)) as object).length === 1;
  while (path.length > setting.existed + 1 && isOnlyMember(path)) path = path.slice(0, -1);
  const next = syntax.remove(text, path);
  assertRestKept(syntax, text, next, path);
  if (setting.replaced === undefined) return next;
  return add(syntax, next, { path: setting.path, place: 'key', value: setting.replaced }).text;
}

/** Runs an edit on the text after its byte-order mark, and words any fault for the person. */
function editing<Value>(text: string, edit: (body: string, mark: string) => Value): Value {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  try {
    return edit(text.slice(mark.length), mark);
  } catch (error) {
    throw new CoppiceError('bad-config', (error as Error).message.split('\n')[0]!.replace(/[.:]$/, ''));
  }
}

const orEmptyMap = (format: SettingsFormat, text: string) =>
  format === 'json' && text.trim() === '' ? '{\n}\n' : text;

export function parseSettings(format: SettingsFormat, text: string): unknown {
  return editing(text, (body) => syntaxes[format].parse(orEmptyMap(format, body)));
}

export const holdsNothing = (format: SettingsFormat, text: string) =>
  isEmpty(parseSettings(format, text)) && !/#|\/[/*]/.test(text);

/** Adds the settings that are missing. Bytes that were there stay, in order. Fails with `bad-config`. */
export function addSettings(format: SettingsFormat, text: string, settings: readonly Setting[]) {
  const syntax = syntaxes[format];
  return editing(text, (body, mark) => {
    let next = orEmptyMap(format, body);
    const added: AddedSetting[] = [];
    for (const setting of settings) {
      if (locate(syntax.parse(next), setting)) continue;
      const result = add(syntax, next, setting);
      next = result.text;
      added.push(result.added);
    }
    return { text: added.length > 0 ? mark + next : text, added };
  });
}

/** Takes out what `addSettings` added, and keeps whatever else has changed since. Fails with `bad-config`. */
export function removeSettings(format: SettingsFormat, text: string, added: readonly AddedSetting[]): string {
  if (text.trim() === '') return text;
  return editing(
    text,
    (body, mark) => mark + added.reduceRight((rest, one) => takeOut(syntaxes[format], rest, one), body),
  );
}
