import { createHash } from 'node:crypto';
import fs from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';
import { orElse } from '#shared/or-else';
import { listFolder, readBytes, writeAtomically } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';

const SEAL_LENGTH = 20;
/** A chunk's name holds a hash of its source, so that need not be hashed again. An entry's does not, so it is not cached. */
const CHUNK_NAME = /\.[\w-]+\.cjs$/;
const seal = (name: string, code: Buffer) => createHash('sha1').update(name).update(code).digest();

/**
 * Keeps V8's compiled code for the chunks that this process goes on to load, which saves a quarter of a command's time.
 * Node has this built in from version 22 only. `purpose` separates runs that use different functions of one chunk.
 */
export function cacheCompiledCode(environment: Environment, purpose: string): void {
  const folder = path.join(foldersOf(environment).cache, 'code', `${process.versions.v8}-${purpose}`);
  const uncached: { file: string; script: Script }[] = [];

  require.extensions['.cjs'] = (module, filename) => {
    if (!CHUNK_NAME.test(filename)) return require.extensions['.js'](module, filename);
    const source = Module.wrap(fs.readFileSync(filename, 'utf8'));
    const file = path.join(folder, path.basename(filename));
    const stored = orElse(null, () => readBytes(file));
    // V8 trusts what it is given, so damaged code must never reach it.
    const isSound = stored?.subarray(0, SEAL_LENGTH).equals(seal(path.basename(file), stored.subarray(SEAL_LENGTH)));
    const script = new Script(source, { filename, cachedData: isSound ? stored!.subarray(SEAL_LENGTH) : undefined });
    if (!isSound || script.cachedDataRejected) uncached.push({ file, script });
    script.runInThisContext()(module.exports, Module.createRequire(filename), module, filename, path.dirname(filename));
  };

  // At exit, the code holds every function that the run needed.
  process.on('exit', () => {
    if (!uncached.length) return;
    try {
      for (const { file, script } of uncached) {
        const code = script.createCachedData();
        writeAtomically(file, Buffer.concat([seal(path.basename(file), code), code]), {
          disposable: true,
          mode: 0o600,
        });
      }
      for (const name of listFolder(folder))
        if (!fs.existsSync(path.join(__dirname, name))) fs.rmSync(path.join(folder, name));
    } catch {
      // Without it the next run is only slower.
    }
  });
}
