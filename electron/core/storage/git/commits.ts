import { fitIn } from '#shared/shorten';
import type { ObjectStore } from './objects';
import { damaged } from './errors';

export interface Signature {
  readonly name: string;
  readonly email: string;
  /** Seconds since 1970. */
  readonly time: number;
  /** Such as `+0100`. */
  readonly zone: string;
}

export interface Commit {
  readonly id: string;
  readonly tree: string;
  readonly parents: readonly string[];
  readonly author: Signature;
  readonly committer: Signature;
  readonly message: string;
}

export function parseSignature(line = ''): Signature {
  const [, name = '', email = '', time = 0, zone = '+0000'] = /^([^<]*)<([^>]*)> (-?\d+) (\S+)/.exec(line) ?? [];
  return { name: name.trim(), email, time: Number(time), zone };
}

export function formatSignature({ name, email, time, zone }: Signature): string {
  return `${name} <${email}> ${time} ${zone}`;
}

export async function readCommit(objects: ObjectStore, id: string): Promise<Commit> {
  const text = (await objects.read(id)).toString();
  const split = text.includes('\n\n') ? text.indexOf('\n\n') : text.length;
  const headers = text.slice(0, split).split('\n');
  const values = (name: string) =>
    headers.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
  const [tree] = values('tree');
  if (!tree) throw damaged(`${id.slice(0, 12)} is not a commit.`);
  return {
    id,
    tree,
    parents: values('parent'),
    author: parseSignature(values('author')[0]),
    committer: parseSignature(values('committer')[0]),
    message: text.slice(split + 2),
  };
}

export function writeCommit(
  objects: ObjectStore,
  { tree, parents, author, committer, message }: Omit<Commit, 'id'>,
): Promise<string> {
  const headers = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${formatSignature(author)}`,
    `committer ${formatSignature(committer)}`,
  ];
  return objects.write('commit', Buffer.from(`${headers.join('\n')}\n\n${message}`));
}

/** Memory text in a message stays on one line, so that it can neither forge a trailer nor steer a terminal. */
export function messageLine(text: string, width = 72): string {
  const line = text.slice(0, width * 8).replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ');
  return fitIn(line.trim(), width);
}

export function composeMessage(subject: string, trailers: Readonly<Record<string, string | undefined>>): string {
  const lines = Object.entries(trailers).flatMap(([name, value]) =>
    value ? [`${name}: ${messageLine(value, 200)}\n`] : [],
  );
  return `${messageLine(subject)}\n\n${lines.join('')}`;
}

/** The value of the last trailer of this name. Like the author, it is a claim. */
export function trailerOf(message: string, name: string): string | undefined {
  const opening = `${name.toLowerCase()}:`;
  const line = message
    .split('\n')
    .findLast((candidate, index) => index > 0 && candidate.toLowerCase().startsWith(opening));
  return line?.slice(opening.length).trim();
}
