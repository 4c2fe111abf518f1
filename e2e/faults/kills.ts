import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { createHome, type Home } from '../harness/home';

const KILLER = path.resolve('electron/core/testing/kill-at-write.cjs');
const notes = {
  'AGENTS.md': '# Rules\n\n- Keep commits small.\n- Ask before deleting.\n',
  'personal/my-voice.md': '# Voice\n\n- Plain words.\n- Short openings.\n',
};

interface Prepared {
  readonly command: string[];
  /** By path from the memory: what a file may hold once the work is done. */
  readonly expected: Record<string, string>;
  readonly finish?: () => Promise<unknown>;
}

/** Each sets a fresh home up, and gives the command that is to be killed. */
export const jobs: Record<string, (home: Home) => Promise<Prepared>> = {
  async approve(home) {
    home.commit(notes);
    const { id } = await home.json('propose', 'AGENTS.md', '--add', 'Name things well.', '--why', 'Asked twice');
    const finish = async () => (await home.json('queue')).length && home.json('approve', id);
    return {
      command: ['approve', id],
      expected: { 'AGENTS.md': `${notes['AGENTS.md']}- Name things well.\n` },
      finish,
    };
  },
  async prune(home) {
    home.commit(notes);
    const ids = (await home.json('entries')).filter(({ line }) => line === 3).map(({ id }) => id);
    const expected = {
      'AGENTS.md': '# Rules\n\n- Ask before deleting.\n',
      'personal/my-voice.md': '# Voice\n\n- Short openings.\n',
    };
    return {
      command: ['prune', ...ids],
      expected,
      finish: async () => (await home.json('compost')).length || home.json('prune', ...ids),
    };
  },
  async sync(home) {
    const remote = path.join(home.folder, 'remote.git');
    home.commit(notes);
    home.commit({ 'AGENTS.md': `${notes['AGENTS.md']}- From afar.\n`, 'far.md': '- New.\n' });
    home.git('clone', '--bare', '.', remote);
    home.git('reset', '--hard', 'HEAD^');
    home.git('remote', 'add', 'origin', remote);
    home.commit({ 'AGENTS.md': `${notes['AGENTS.md']}- From here.\n` });
    return {
      command: ['sync'],
      expected: { 'AGENTS.md': `${notes['AGENTS.md']}- From here.\n- From afar.\n`, 'far.md': '- New.\n' },
    };
  },
  async setup(home) {
    home.commit(notes);
    home.write({ '../.codex/config.toml': '# Mine.\nmodel = "any"\n' });
    const finish = async () => {
      await home.json('setup', '--agents', 'codex');
      assert.match(home.read('../.codex/AGENTS.md'), /Plain words/);
      await home.json('unlink');
    };
    return {
      command: ['setup', '--agents', 'codex'],
      expected: { ...notes, '../.codex/config.toml': '# Mine.\nmodel = "any"\n' },
      finish,
    };
  },
};

/** Kills the job just before its Nth write, and checks what is left. Gives false if it had fewer writes than that. */
export async function killAndCheck(job: string, write: number): Promise<boolean> {
  const home = createHome();
  try {
    const { command, expected, finish = () => home.json(...command) } = await jobs[job]!(home);
    const read = (file: string) => (fs.existsSync(path.resolve(home.memory, file)) ? home.read(file) : null);
    const own = Object.keys(expected).filter((file) => !file.startsWith('..'));
    const before = own.map(read);
    const { status } = await home.cli(['--yes', ...command], {
      env: { NODE_OPTIONS: `--require ${JSON.stringify(KILLER)}`, KILL_AT_WRITE: String(write) },
    });
    own.forEach((file, index) =>
      assert.ok(
        [before[index], expected[file]].includes(read(file)),
        `${job}, write ${write}: ${file} is neither old nor new`,
      ),
    );
    assert.equal(home.git('fsck', '--strict', '--no-dangling'), '');

    await home.json('status');
    await finish();
    for (const [file, text] of Object.entries(expected))
      assert.equal(read(file), text, `${job}, write ${write}: ${file}`);
    assert.equal(home.git('status', '--porcelain', '--', '.', ':!.coppice'), '', `${job}, write ${write}: not clean`);
    assert.deepEqual(
      fs
        .readdirSync(path.join(home.memory, '.git'), { recursive: true })
        .filter((file) => /(index|main|coppice)\.lock$/.test(String(file))),
      [],
    );
    return status === null;
  } finally {
    home.remove();
  }
}
