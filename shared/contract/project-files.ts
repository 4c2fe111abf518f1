import { z } from 'zod';
import { filesMethods } from './files';
import type { Done } from './memory';
import { returns, write } from './method';

const id = z.string().min(1);
type Changed = Done & { /** The entry's id afterwards. Null if it is gone. */ readonly id: string | null };

/**
 * A project's own instruction files. A write changes the working file alone, so its `commit` is empty, and `memory.undo`
 * takes it back. The first five are those of the memory's files, and `file` is a whole path such as `~/shop/CLAUDE.md`.
 */
export const projectFilesMethods = {
  'projectFiles.read': filesMethods['files.read'],
  'projectFiles.save': filesMethods['files.save'],
  'projectFiles.history': filesMethods['files.history'],
  'projectFiles.version': filesMethods['files.version'],
  'projectFiles.restore': filesMethods['files.restore'],
  'projectFiles.edit': write(z.object({ id, text: z.string().trim().min(1).max(100_000) }), returns<Changed>()),
  'projectFiles.remove': write(z.object({ id }), returns<Changed>()),
  /** Mends the entry's dead references whose new place is known, or only the one that is named as written. */
  'projectFiles.repair': write(z.object({ id, reference: z.string().optional() }), returns<Changed>()),
  /** Dismisses these entries' flags on this machine, until their text changes. */
  'projectFiles.keep': write(z.object({ ids: z.array(id).min(1) }), returns<Done>()),
};
