import type { z } from 'zod';

export type Host = 'desktop' | 'browser' | 'cli' | 'mcp';

/** Hosts that a person drives. Verdicts and curation stop here. */
export const PERSON: readonly Host[] = ['desktop', 'browser', 'cli'];
export const ANYONE: readonly Host[] = [...PERSON, 'mcp'];

/** Carries a method's output type. Output is made by our own code, so it is typed and not validated. */
export interface Returns<Output> {
  readonly type?: Output;
}

export interface Method<Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly input: Input;
  readonly output: Returns<Output>;
  /** After a write, every open window is told to read again. */
  readonly access: 'read' | 'write';
  readonly hosts: readonly Host[];
}

export function returns<Output>(): Returns<Output> {
  return {};
}

function declare(access: Method['access']) {
  return <Input extends z.ZodType, Output>(
    input: Input,
    output: Returns<Output>,
    hosts = PERSON,
  ): Method<Input, Output> => ({ input, output, access, hosts });
}

export const read = declare('read');
export const write = declare('write');

export type OutputOf<Declared> = Declared extends Method<z.ZodType, infer Output> ? Output : never;
