import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { groupBy, unique } from '#shared/collections';

/** The letters that several commands share, each with what their labels must say. */
const SHARED = {
  b: /^Select this|basket/,
  c: /^Keep/,
  d: /\bdates?\b/i,
  e: /^Edit/,
  f: /^Repair/,
  g: /\btab\b|group/i,
  h: /^History|^Past/,
  j: /^Next|^Older/,
  k: /^Previous|^Newer/,
  n: /^New|^Write a|^Record a/,
  s: /^Supersede/,
  t: /timeline|^Open the checkpoint/,
  x: /^Prune|^Remove|^Dismiss/,
  y: /^Copy/,
  z: /^Undo|^Restore/,
  'shift+r': /^Reject/,
  'shift+s': /^Replace/,
};

function readBindings() {
  const folder = path.join(import.meta.dirname, '..');
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  return files.flatMap((file) => {
    const source = fs.readFileSync(path.join(folder, file), 'utf8');
    return [...source.matchAll(/\{[^{}]*\bkeys: ('[^']+'|\[[^\]]+\])[^{}]*/g)].flatMap(([command, keys]) =>
      [...keys.matchAll(/'((?:shift\+)?[a-z])'/g)].map(([, key]) => ({
        key,
        // A label that is worked out stands for itself.
        label: /\blabel: '([^']+)'/.exec(command)?.[1] ?? `made in ${file}`,
      })),
    );
  });
}

test('a letter means one thing on all screens', () => {
  const byKey = groupBy(readBindings(), ({ key }) => key);
  expect(byKey.get('j').length).toBeGreaterThan(5);
  const clashes = [...byKey].flatMap(([key, bindings]) => {
    const labels = unique(bindings.map(({ label }) => label));
    const odd = labels.filter((label) => !label.startsWith('made in') && !SHARED[key]?.test(label));
    return labels.length > 1 && odd.length > 0 ? [`${key}: ${labels.join('; ')}`] : [];
  });
  expect(clashes).toEqual([]);
});
