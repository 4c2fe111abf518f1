import fs from 'node:fs';
import path from 'node:path';
import type { PlannedChange, SetupChoices } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import { LEDGER, OWN_FOLDER } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { readText, writeAtomically } from '#core/base/disk';
import { labelFolder } from '#core/base/environment';
import { readStaged } from '#core/storage/git/index-file';
import { openRepository } from '#core/storage/git/repository';
import { openMemory } from '#core/storage/memory/open';
import { starterFiles } from '#core/storage/memory/starter';
import { parseAddress } from '#core/actions/sync/address';
import { cloneMemory } from '#core/actions/sync/clone';
import { readRemote } from '#core/actions/sync/remote';
import { addedLines } from '../install/step';
import { commandLine } from '../command-line';
import { agentData } from '#core/base/agent-folders';
import { holdings } from '../survey';

/** Names the folder that a clone is filling, so that one which was killed is not taken for a memory. */
const cloningFile = ({ environment }: Context) => agentData(environment, 'cloning');

const comparable = (url: string) => url.replace(/(\.git)?\/*$/, '');

/** How the memory gets to its folder. Null if it is there. */
export async function planMemory(
  context: Context,
  folder: string,
  { from, answers }: SetupChoices,
): Promise<PlannedChange | null> {
  const { environment } = context;
  const label = labelFolder(environment, folder);
  const creating = (summary: string, lines: string[] = []): PlannedChange => ({
    agent: null,
    action: 'create',
    path: label,
    summary,
    lines,
  });
  const holds = from && readText(cloningFile(context)) === folder ? 'nothing' : holdings(environment, folder);
  if (from) {
    const { url } = parseAddress(environment, from);
    if (holds === 'nothing') return creating(`Clone ${url}, link its skills, and turn automatic sync on`);
    const origin = holds === 'memory' && readRemote(openRepository(environment, folder))?.address.url;
    if (origin && comparable(origin) === comparable(url)) return null;
    throw new CoppiceError(
      'already-exists',
      `${label} is not empty, and is not a clone of ${url}.`,
      'Choose another folder, or set up with this one as it is.',
    );
  }
  if (holds === 'memory') return null;
  if (holds === 'files') return creating('Make the folder a git repository, and commit its files as they are');
  return creating('Start a new memory', addedLines(Object.keys(starterFiles(answers ?? {})).join('\n')));
}

async function clone(context: Context, folder: string, url: string, token?: string): Promise<void> {
  const { environment } = context;
  const hasRemains = readText(cloningFile(context)) === folder || fs.existsSync(path.join(folder, '.git'));
  if (hasRemains && fs.existsSync(folder)) fs.renameSync(folder, `${folder}.unfinished-${environment.now().getTime()}`);
  writeAtomically(cloningFile(context), folder);
  try {
    await cloneMemory(context, { url, folder, token });
  } finally {
    fs.rmSync(cloningFile(context));
  }
}

/** A clone of, say, someone's dotfiles must not become a second memory around the one that it holds. */
async function refuseOuterFolder({ environment }: Context, folder: string): Promise<void> {
  const repository = openRepository(environment, folder);
  if (fs.existsSync(path.join(folder, OWN_FOLDER))) return;
  const inner = [...(await readStaged(repository)).keys()].find((file) => file.includes(`/${LEDGER}/`));
  if (!inner) return;
  const memory = labelFolder(environment, path.join(folder, inner.split(`/${LEDGER}/`)[0]!));
  throw new CoppiceError(
    'usage',
    `That repository keeps its memory in a sub-folder, which is now at ${memory}.`,
    'Set up again with that folder, and without the remote.',
  );
}

/** Clones, adopts or starts the memory as planned, and opens it. */
export async function provideMemory(context: Context, folder: string, choices: SetupChoices): Promise<void> {
  const { from, token, answers } = choices;
  const clones = from !== undefined && (await planMemory(context, folder, choices)) !== null;
  if (clones) await clone(context, folder, from, token);
  if (from) await refuseOuterFolder(context, folder);
  const holds = holdings(context.environment, folder);
  const state = await (holds === 'nothing'
    ? context.call('memory.create', { folder, answers })
    : context.call(holds === 'files' ? 'memory.adopt' : 'memory.open', { folder }));
  if (state.state !== 'open') throw new CoppiceError(state.failure.code, state.failure.message, state.failure.hint);
  if (clones) await context.call('sync.configure', { automatic: true });
}

export async function nextMachineCommand(context: Context): Promise<string | null> {
  const memory = await openMemory(context);
  const url = readRemote(memory)?.address.url;
  if (!url) return null;
  const line = (...words: string[]) => commandLine(context.environment, words);
  if (!memory.prefix) return line('coppice', 'setup', '--from', url);
  const root = path.basename(memory.root);
  return `${line('git', 'clone', url, root)} && ${line('coppice', 'setup', '--repo', `${root}/${memory.prefix}`)}`;
}
