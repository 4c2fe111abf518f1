import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addSettings, parseSettings, removeSettings } from './merge';

const server = {
  path: ['servers', 'coppice'],
  place: 'key',
  value: { command: '/a b/é', args: ['mcp'] },
  mark: '/a b/é',
};
const hook = (event) => ({
  path: ['hooks', event],
  place: 'item',
  value: { command: `run ${event}` },
  mark: `run ${event}`,
});
const all = [hook('start'), hook('stop'), server];

const samples = {
  json: [
    '{}',
    '{\n}\n',
    '{"a":1}',
    '{"hooks": {"start": []}, "servers": {}}',
    '{\n\t"a": 1 // why\n}\n',
    '// top\n{\n    "hooks": {\n        "start": [\n            {"command": "mine"}, /* x */\n        ],\n    },\n}',
    '\uFEFF{\r\n  "servers": {\r\n    "other": {"url": "http://x//y"}\r\n  }\r\n  // last\r\n}\r\n',
    '{"hooks": {\n  "start": [{"command": "mine"}]\n },\n "b": [1]}',
    '{ // nothing yet\n}',
  ],
  yaml: [
    '# only a comment\n',
    'model: x # why\n\n# next\nother:   "y"',
    'hooks: {}\nservers:\nz: 1\n',
    'hooks:\n  start:\n  - command: mine # keep\n\n  # later\nservers: {other: {url: x}}\n',
    'hooks:\r\n    start: [{command: mine}]\r\ntext: |\r\n  one\r\n  two\r\n',
    '---\nbase: &a {x: 1}\ncopy: *a\n',
  ],
  toml: [
    'model = "x" # why\n',
    'a = 1',
    '[servers.other]\r\ncommand = "x"\r\n\r\n# end\r\n',
    'when = 2026-01-01\n\n\n',
  ],
};

const isSubsequence = (part, whole) => [...whole].reduce((at, letter) => at + (part[at] === letter), 0) === part.length;

describe.each(Object.entries(samples))('%s', (format, texts) => {
  const settings = format === 'toml' ? [server] : all;

  test.each(texts)('keeps every byte of %j, adds once, and undoes exactly', (before) => {
    const { text, added } = addSettings(format, before, settings);
    const parsed = parseSettings(format, text);
    expect(parsed.servers.coppice).toEqual(server.value);
    if (format !== 'toml') expect(parsed.hooks.start.at(-1)).toEqual({ command: 'run start' });
    expect(isSubsequence(before, text)).toBe(true);
    expect(addSettings(format, text, settings)).toEqual({ text, added: [] });
    expect(removeSettings(format, text, added)).toBe(before);
  });
});

test('any JSON layout is restored exactly', () => {
  const layouts = fc.tuple(
    fc.dictionary(fc.stringMatching(/^[a-g]{1,3}$/), fc.jsonValue()),
    fc.constantFrom(0, 2, '\t'),
  );
  fc.assert(
    fc.property(layouts, ([value, indent]) => {
      const before = JSON.stringify(value, null, indent);
      const { text, added } = addSettings('json', before, all);
      expect(JSON.parse(text).hooks.stop).toHaveLength(1);
      expect(removeSettings('json', text, added)).toBe(before);
    }),
    { seed: 7 },
  );
});

test('undoing keeps what the person added since, even inside a container that Coppice made', () => {
  const { text, added } = addSettings('json', '{\n  "a": 1\n}\n', all);
  const theirs = JSON.parse(text);
  theirs.hooks.start.push({ command: 'mine' });
  theirs.hooks.stop[0].timeout = 99;
  const undone = removeSettings('json', JSON.stringify({ ...theirs, b: 2 }, null, 2), added);
  expect(JSON.parse(undone)).toEqual({ a: 1, hooks: { start: [{ command: 'mine' }] }, b: 2 });
});

test('a TOML table is taken from between later ones', () => {
  const { text, added } = addSettings('toml', 'a = 1\n', [server]);
  expect(removeSettings('toml', `${text}\n[later]\nb = 2\n`, added)).toBe('a = 1\n\n[later]\nb = 2\n');
});

test('another server of the same name comes back', () => {
  const { text, added } = addSettings('json', '{"servers": {"coppice": {"command": "old"}}}', [server]);
  expect(JSON.parse(removeSettings('json', text, added))).toEqual({ servers: { coppice: { command: 'old' } } });
});

test.each([
  ['json', '{\n"a": 1\n"b": 2}', /comma expected on line 3/],
  ['json', '{"servers": []}', /servers is not a map/],
  ['json', '[]', /top level is not a map/],
  ['toml', 'a = ', /TOML/],
  ['yaml', 'a: [', /line/],
])('refuses the %s %j', (format, text, message) => {
  expect(() => addSettings(format, text, [server])).toThrow(message);
});
