import { parseJson } from '#shared/or-else';

/** What a client printed: the model's answer, or its own reason for having none. */
export interface Reply {
  readonly answer?: string;
  readonly fault?: string;
}

/** How a client answers one prompt from standard input, with no tool that can write or run and with no hooks. */
export interface OneShot {
  readonly words: readonly string[];
  readonly variables?: Readonly<Record<string, string>>;
  /** Settings that have no flag, as JSON files in the folder that it runs in. */
  readonly files?: Readonly<Record<string, object>>;
  readonly read: (output: string) => Reply;
}

/** The text at a path, such as `item.text`, in each printed event that has one there and passes the test. */
export function textsAt(output: string, path: string, where: Readonly<Record<string, unknown>> = {}): string[] {
  const at = (event: unknown, keys: string) =>
    keys.split('.').reduce((value, key) => (value as Record<string, unknown> | null)?.[key], event);
  return [parseJson(output) ?? output.split('\n').map(parseJson)]
    .flat()
    .filter((event) => Object.entries(where).every(([keys, value]) => at(event, keys) === value))
    .map((event) => at(event, path))
    .filter((text): text is string => typeof text === 'string' && text !== '');
}
