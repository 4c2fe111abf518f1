import fs from 'node:fs';
import path from 'node:path';
import type { Context } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { commitByHand } from './by-hand';
import type { Scene } from './scene';
import { type Suggestion, type Tending, editInPlace, outsideCommit, suggestions, tendings } from './story';

const HOURS_TO_A_VERDICT = 3;

async function readEntries(context: Context) {
  return (await readSnapshot(context)).entries();
}

async function starting(context: Context, openings: readonly string[]) {
  const entries = await readEntries(context);
  return openings.map((opening) => {
    const entry = entries.find(({ text }) => text.startsWith(opening));
    if (!entry) throw new Error(`The demo has no entry that starts "${opening}".`);
    return entry;
  });
}

const findIds = async (context: Context, openings: readonly string[]) =>
  (await starting(context, openings)).map(({ id }) => id);

function scenesOf({ daysAgo, machine, agent, file, title, why, edits, verdict }: Suggestion): Scene[] {
  const ids: string[] = [];
  async function propose(context: Context) {
    const changes = await Promise.all(
      edits.map(async (edit) =>
        'add' in edit
          ? { file, ...edit }
          : { file, ...edit, replace: (await starting(context, [edit.replace]))[0]!.text },
      ),
    );
    const project = /^projects\/([^/]+)/.exec(file)?.[1];
    ids.push((await context.call('review.propose', { changes, title, why, agent, project })).id);
  }
  const proposal = { daysAgo, machine, play: propose };
  if (!verdict) return [proposal];
  const decide = ({ call }: Context) =>
    verdict === 'approve' ? call('review.approve', { ids }) : call('review.reject', { ids, why: verdict.reject });
  return [proposal, { daysAgo: daysAgo - HOURS_TO_A_VERDICT / 24, machine: 'laptop', play: decide }];
}

async function tend(context: Context, tending: Tending) {
  const { call } = context;
  if ('pin' in tending) return call('curate.pin', { ids: await findIds(context, tending.pin) });
  if ('archive' in tending) return call('curate.archive', { ids: await findIds(context, tending.archive) });
  if ('prune' in tending) return call('curate.prune', { ids: await findIds(context, tending.prune), why: tending.why });
  if ('supersede' in tending) {
    return call('curate.supersede', {
      ids: await findIds(context, [tending.supersede]),
      with: tending.with,
      why: tending.why,
    });
  }
  const passedOver = await findIds(context, tending.confirmAllBut);
  return call('curate.confirm', {
    ids: (await readEntries(context)).map(({ id }) => id).filter((id) => !passedOver.includes(id)),
  });
}

const read = (context: Context, file: string) => fs.readFileSync(path.join(context.folder(), file), 'utf8');

function commitOutside(context: Context) {
  const { file, subject, append } = outsideCommit;
  return commitByHand(context, [
    { at: context.environment.now(), subject, files: new Map([[file, read(context, file) + append]]) },
  ]);
}

export function editWithoutCommitting(context: Context): void {
  const { file, replace, with: replacement } = editInPlace;
  fs.writeFileSync(path.join(context.folder(), file), read(context, file).replace(replace, replacement));
}

/** The time with Coppice, played through the same methods as the app calls. */
export function secondYear(): Scene[] {
  return [
    ...suggestions.flatMap(scenesOf),
    ...tendings.map((tending): Scene => ({
      daysAgo: tending.daysAgo,
      machine: tending.machine,
      play: (context) => tend(context, tending),
    })),
    { daysAgo: outsideCommit.daysAgo, machine: 'desktop', play: commitOutside },
  ];
}
