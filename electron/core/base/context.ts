import type { z } from 'zod';
import type { CoreEvent, Progress } from '#shared/contract/events';
import type { Host, Method, OutputOf } from '#shared/contract/method';
import type { Call } from '#shared/contract/methods';
import type { Environment } from './environment';

/** What a handler is given for one call. */
export interface Context {
  readonly environment: Environment;
  readonly host: Host;
  /** Where the person is, for the ledger: `app`, `terminal`, `script` (no terminal, with `--yes`) or `mcp`. */
  readonly via: string;
  /** The memory's folder, whether or not it exists. */
  readonly folder: () => string;
  readonly switchTo: (folder: string) => void;
  /** Set for a method that writes nothing, which may therefore be answered from what was read just before. */
  readonly onlyReads?: boolean;
  readonly signal: AbortSignal;
  readonly progress: (progress: Progress) => void;
  readonly emit: (event: CoreEvent) => void;
  /** Calls another method as the same caller. */
  readonly call: Call;
  /** Acts as another machine, which shares nothing with this one. */
  readonly asMachine: (environment: Environment, folder: string) => Context;
}

export type Handlers<Table extends Record<string, Method>> = {
  readonly [Name in keyof Table]: (
    context: Context,
    input: z.output<Table[Name]['input']>,
  ) => Promise<OutputOf<Table[Name]>> | OutputOf<Table[Name]>;
};
