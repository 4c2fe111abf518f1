import path from 'node:path';
import type { Change } from '#shared/diff/change';
import { diffText } from '#shared/diff/diff';
import { addition } from '#shared/diff/entry-changes';
import { indexTarget } from '#shared/markdown/link-target';
import type { ParsedFile } from '#shared/markdown/document';
import { baseName, folderOf } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import { freeName, indexLine, TOPIC_INDEX } from '#shared/markdown/topic-index';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readClientText } from './client-text';

/** One of Claude Code's topic files, where the client keeps it. */
export interface Topic {
  readonly path: string;
  readonly parsed: ParsedFile;
  /** The project's folder in the memory. */
  readonly folder: string;
}

function readOwnLine(topic: Topic): string | undefined {
  const { entries } = parseFile(TOPIC_INDEX, readClientText(path.join(path.dirname(topic.path), TOPIC_INDEX)) ?? '');
  return entries.find(({ text }) => indexTarget(text) === path.basename(topic.path))?.text;
}

/** The changes that bring topic files into their projects' folders, each with its line in the index there. */
export function adoptTopics(snapshot: Snapshot, topics: readonly Topic[]): Change[] {
  const taken = new Set<string>();
  return topics.flatMap((topic) => {
    // A topic of the same name is an earlier version of this one. Any other file keeps its name.
    const isFree = (file: string) =>
      !taken.has(file) &&
      (snapshot.files.has(file)
        ? snapshot.parse(file)?.dialect === 'claude-topic'
        : !/\/(?:notes|runbook)\.md$/i.test(file));
    const file = freeName(`${topic.folder}/${path.basename(topic.path)}`, isFree);
    taken.add(file);
    const earlier = snapshot.parse(file)?.text;
    const content: Change[] =
      earlier === undefined
        ? [{ file, kind: 'file', before: null, after: topic.parsed.text }]
        : diffText(file, earlier, topic.parsed.text).filter(({ kind }) => kind !== 'layout');
    const indexFile = `${folderOf(file)}/${TOPIC_INDEX}`;
    const index = snapshot.parse(indexFile) ?? parseFile(indexFile, '');
    if (index.entries.some(({ text }) => indexTarget(text) === baseName(file))) return content;
    return [...content, addition(indexFile, index, indexLine(file, topic.parsed, readOwnLine(topic)))];
  });
}
