import fs from 'node:fs';
import path from 'node:path';
import type { Done } from '#shared/contract/memory';
import { markSuperseded } from '#shared/decisions/madr';
import { diffText } from '#shared/diff/diff';
import { excerpt } from '#shared/journal/excerpt';
import { GENERAL, isPrivate, type Project } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { createExclusively } from '#core/base/disk';
import { noteWrite } from '#core/base/writes';
import { pathOn, type JournalRoot } from '#core/model/projects/places';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { pendingProposals } from '#core/model/pending/proposals';
import { propose } from '#core/actions/review/propose';

/** A record that is ready to be stored, once a free name is found for it. */
export interface Prepared {
  readonly title: string;
  readonly text: string;
  /** Its first name for which `isTaken` says no. */
  readonly nameBy: (isTaken: (path: string) => boolean) => string;
  /** The records in the memory whose status is to say that they were replaced. */
  readonly replaced: readonly string[];
}

function markReplaced(file: string, text: string | null, title: string, successor: string): string | null {
  return text && markSuperseded(text, { title, path: path.posix.relative(path.posix.dirname(file), successor) });
}

export async function commitRecord(
  context: Context,
  { title, text, nameBy, replaced }: Prepared,
): Promise<Done & { path: string }> {
  return writeMemory(context, async (draft) => {
    const { files, committed } = draft.snapshot;
    const own = nameBy(
      (name) => files.has(name) || committed.has(name) || fs.existsSync(path.join(context.folder(), name)),
    );
    await draft.write(own, text);
    for (const file of replaced) {
      // Each version is marked by itself, so an edit that waits for review in the same file stays uncommitted.
      const versions = await draft.read(file);
      const [inCommit, onDisk] = [versions.committed, versions.working].map(
        (old) => markReplaced(file, old, title, own) ?? old,
      );
      await draft.set(file, { committed: inCommit, working: onDisk });
    }
    const summary = `Decide: ${excerpt(title, 60)}`;
    await draft.record({ kind: 'decide', summary });
    return { summary, path: own };
  });
}

export async function storeRecord(context: Context, journalRoot: JournalRoot, { title, text, nameBy }: Prepared) {
  const own = nameBy((name) => !createExclusively(pathOn(journalRoot, name), text, { mode: 0o600 }));
  noteWrite(context.folder());
  return { path: own, summary: `Recorded “${excerpt(title, 60)}” on this machine only, since its project is local.` };
}

interface Proposer {
  readonly agent: string;
  readonly why: string;
  readonly project: Project;
}

export async function proposeRecord(
  context: Context,
  { title, text, nameBy, replaced }: Prepared,
  { agent, why, project }: Proposer,
) {
  const snapshot = await readSnapshot(context);
  const waiting = new Set(pendingProposals(snapshot).flatMap(({ files }) => files.map(({ file }) => file)));
  const own = nameBy((name) => snapshot.files.has(name) || snapshot.committed.has(name) || waiting.has(name));
  const marks = replaced.flatMap((file) => {
    const old = snapshot.parse(file)?.text ?? null;
    return diffText(file, old, markReplaced(file, old, title, own) ?? old);
  });
  const { id } = await propose(context, {
    // The record is one change: approving only some of its blocks would leave a decision that nobody made.
    changes: [{ file: own, kind: 'file', before: null, after: text }, ...marks],
    title: `Decision: ${excerpt(title, 150)}`,
    why,
    agent,
    project: project.slug === GENERAL ? undefined : project.slug,
    source: 'decision',
    local: isPrivate(project),
  });
  return { path: own, proposal: id, summary: `Proposed “${excerpt(title, 60)}”. It waits for review.` };
}
