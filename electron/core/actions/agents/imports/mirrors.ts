import fs from 'node:fs';
import path from 'node:path';
import { agentTitles } from '#shared/contract/agent-names';
import type { Change } from '#shared/diff/change';
import { diffText } from '#shared/diff/diff';
import { mergeText } from '#shared/diff/merge';
import { slugOf } from '#shared/journal/project';
import { readJson, writeAtomically, writeJson } from '#core/base/disk';
import { loadMachine } from '#core/base/machine';
import { realPath } from '#core/base/paths';
import type { OwnFile } from '../clients/client';
import { backUp } from '../install/backups';
import { offer } from '../offer';
import type { AgentsState } from '../state';
import type { Installation } from '../setup-record';
import { readClientText } from './client-text';
import { findOwnFiles } from './own-memories';

/** The two texts as they were when the client's file and its mirror were last compared. */
interface Pair {
  /** Kept, so that a file is still followed after it has been removed on either side. */
  readonly own: OwnFile;
  readonly original: string | null;
  readonly mirror: string | null;
  /** Why an approved change has not been written back. */
  readonly held?: string;
}

interface Mirrors {
  /** Fixed at first use, so that renaming the machine does not start a second mirror. */
  readonly folder: string;
  readonly pairs: Readonly<Record<string, Pair>>;
}

const fileOf = ({ snapshot }: AgentsState, { id }: Installation) =>
  path.join(snapshot.memory.folders.data, 'mirrors', `${id}.json`);

/** Two machines with one name must not share a mirror, or each would be written into the other's files. */
function ownName({ context, snapshot }: AgentsState): string {
  const { id, name } = loadMachine(context.environment);
  const slug = slugOf(name);
  const isTaken = snapshot.ledger.events.some(({ machine }) => machine.id !== id && slugOf(machine.name) === slug);
  return slug && isTaken ? `${slug}-${id.slice(0, 6)}` : slug || id;
}

export function mirrorsOf(state: AgentsState, installation: Installation): Mirrors {
  const stored = readJson<Mirrors>(fileOf(state, installation));
  return stored?.folder && stored.pairs
    ? stored
    : { folder: `clients/${installation.agent}/${ownName(state)}`, pairs: {} };
}

export function sizeOf(text: string | null, unit: 'characters' | 'lines'): number {
  const body = (text ?? '').replaceAll('\r\n', '\n').trim();
  return unit === 'characters' ? Array.from(body).length : body.split('\n').length;
}

/** Carries what has changed in the mirror into the client's file, keeping what the client has written meanwhile. */
function writeBack(state: AgentsState, { id }: Installation, pair: Pair, mirror: string | null): Pair {
  const { own } = pair;
  const held = (reason: string) => ({ ...pair, held: reason });
  const { text, collisions } = mergeText(own.name, pair.mirror, pair.original, mirror);
  if (collisions.length > 0) return held('the client has changed the same entry');
  if (text === pair.original) return { own, original: text, mirror };
  const { limit } = own;
  if (limit && sizeOf(text, limit.unit) > Math.max(limit.size, sizeOf(pair.original, limit.unit))) {
    return held(`it would pass the client's limit of ${limit.size} ${limit.unit}`);
  }
  if (pair.original !== null) backUp(state.environment, id, own.path, pair.original);
  if (readClientText(own.path) !== pair.original) return held('the client is writing to it');
  if (text === null) fs.rmSync(own.path);
  else
    writeAtomically(realPath(own.path), text, {
      mode: (fs.statSync(own.path, { throwIfNoEntry: false })?.mode ?? 0o600) & 0o777,
    });
  return { own, original: text, mirror };
}

/** Proposes what the client has changed in its files, and writes back what has been approved in their mirrors. */
export async function syncMirrors(state: AgentsState, installation: Installation): Promise<void> {
  const { agent } = installation;
  const before = mirrorsOf(state, installation);
  const pairs = { ...before.pairs };
  const save = () => writeJson(fileOf(state, installation), { ...before, pairs }, { mode: 0o600 });
  const listed = findOwnFiles(state.environment, state.setup.memory, installation);
  const files = new Map(
    [...Object.values(pairs).flatMap((pair) => pair?.own ?? []), ...listed].map((own) => [own.name, own]),
  );
  const changes: Change[] = [];
  for (const own of files.values()) {
    const file = `${before.folder}/${own.name}`;
    const original = readClientText(own.path);
    const mirror = await state.live.read(file);
    const known = pairs[own.name] ?? { original: mirror, mirror };
    if (original !== known.original)
      changes.push(...diffText(file, known.original, original).filter(({ kind }) => kind !== 'layout'));
    // A mirror that has just come into being was made from the original, and has nothing to tell it.
    pairs[own.name] = { ...known, own, original, mirror: known.mirror ?? (original === null ? null : mirror) };
  }
  const why = `${agentTitles[agent]} has changed its own memory on this machine. Approving brings the mirror up to date.`;
  await offer(state, { changes, agent, source: 'mirror', title: `The memory of ${agentTitles[agent]}`, why });
  if (JSON.stringify(pairs) !== JSON.stringify(before.pairs)) save();

  const unreviewed = new Set(state.unreviewed.flatMap((item) => item.changes.map(({ file }) => file)));
  for (const own of files.values()) {
    const file = `${before.folder}/${own.name}`;
    const [pair, mirror] = [pairs[own.name]!, await state.live.read(file)];
    if (unreviewed.has(file) || (mirror === pair.mirror && !pair.held)) continue;
    // Removing the mirror of a client's main file ends the mirroring. It does not wipe the client's memory.
    pairs[own.name] =
      mirror === null && own.limit
        ? { own, original: pair.original, mirror }
        : writeBack(state, installation, pair, mirror);
    if (JSON.stringify(pairs[own.name]) !== JSON.stringify(pair)) save();
  }
}
