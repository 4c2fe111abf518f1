import { z } from 'zod';
import type { Done } from './memory';
import { read, returns, write } from './method';
import { roleNames } from './role-names';

export type Role = (typeof roleNames)[number];

export interface FileRole {
  readonly role: Role;
  /** One sentence that says why. */
  readonly why: string;
  /** The file or folder whose correction gives it this role. Not set where the role is inferred. */
  readonly corrected?: string;
}

export interface ListedRole extends FileRole {
  readonly file: string;
  readonly entries: number;
}

export const rolesMethods = {
  'roles.list': read(z.object({}), returns<ListedRole[]>()),
  /** `path` is a file or a folder. `auto` takes its correction back. */
  'roles.set': write(z.object({ path: z.string().min(1), role: z.enum([...roleNames, 'auto']) }), returns<Done>()),
};

/** Who reads a file. A field that is not set means all of them. */
export interface Audience {
  readonly client?: string;
  /** A sub-agent, a worker profile, or one of several assistants. */
  readonly owner?: string;
  readonly machine?: string;
  readonly project?: string;
  readonly skill?: string;
  /** The folder in which an agent must work to be given the file. */
  readonly folder?: string;
}
