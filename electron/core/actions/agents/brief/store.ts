import fs from 'node:fs';
import { digest } from '#core/base/digest';
import { readJson, readText, writeAtomically, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { agentData, briefFile } from '#core/base/agent-folders';
import type { Brief } from '#core/model/roles/flatten';

interface Stored {
  /** Newest first. A client may save an edit of a brief that it read before the last rewrite. */
  readonly generations: readonly Brief[];
  /** Digests of texts that need no more looking at: older briefs, and edits that have become proposals. */
  readonly settled: readonly string[];
}

const GENERATIONS = 4;
const SETTLED = 200;

const mapFile = (environment: Environment, id: string) => agentData(environment, 'briefs', `${id}.json`);

/** The brief before the last rewrite. A client that had it open goes on writing into this file. */
export const replacedFile = (environment: Environment, id: string) =>
  agentData(environment, 'briefs', `${id}.replaced`);

export function storedBriefs(environment: Environment, id: string): Stored {
  const stored = readJson<Stored>(mapFile(environment, id));
  const isSound =
    Array.isArray(stored?.settled) &&
    Array.isArray(stored.generations) &&
    stored.generations.every((brief) => brief?.sources);
  return isSound ? stored : { generations: [], settled: [] };
}

export const isTextHandled = (environment: Environment, id: string, text: string) =>
  storedBriefs(environment, id).settled.includes(digest(text));

export function markTextHandled(environment: Environment, id: string, text: string, brief?: Brief): void {
  const { generations, settled } = storedBriefs(environment, id);
  const next: Stored = {
    generations: (brief ? [brief, ...generations.filter((old) => old.text !== text)] : generations).slice(
      0,
      GENERATIONS,
    ),
    settled: [...new Set([digest(text), ...settled])].slice(0, SETTLED),
  };
  writeJson(mapFile(environment, id), next, { mode: 0o600 });
}

/** Gives false, and writes nothing, if the file holds an edit that has not been collected. */
export function writeBrief(environment: Environment, id: string, brief: Brief): boolean {
  const file = briefFile(environment, id);
  if (JSON.stringify(storedBriefs(environment, id).generations[0]) !== JSON.stringify(brief))
    markTextHandled(environment, id, brief.text, brief);
  const current = readText(file);
  if (current === brief.text) return true;
  if (current !== null) {
    if (!isTextHandled(environment, id, current)) return false;
    const replaced = replacedFile(environment, id);
    fs.rmSync(replaced, { force: true });
    try {
      fs.linkSync(file, replaced);
    } catch {
      // Some file systems have no hard links.
      fs.copyFileSync(file, replaced);
    }
  }
  writeAtomically(file, brief.text);
  return true;
}

export function removeBrief(environment: Environment, id: string): void {
  for (const file of [briefFile, replacedFile, mapFile]) fs.rmSync(file(environment, id), { force: true });
}
