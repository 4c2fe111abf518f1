/** Part of another program's record, so every field is checked where it is read. */
export type Fields = Readonly<Record<string, unknown>>;

const NONE: Fields = {};

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : NONE);
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The texts of a message, whose content is one text or a list of parts. */
export const textsOf = (content: unknown): string[] =>
  typeof content === 'string' ? [content] : listOf(content).flatMap(({ text }) => textOf(text) || []);
