import fs from 'node:fs';
import path from 'node:path';
import type { LedgerEvent } from '#shared/format/event';
import { readText, writeAtomically } from '#core/base/disk';
import { readKept, saveBackup } from '#core/storage/git/backups';
import { MODE } from '#core/storage/git/trees';
import { isContained } from '#core/storage/git/working-files';
import type { Memory } from './open';
import type { TextStep } from './steps';

/** Begins the name of a file that this machine keeps outside the repository. No path in a memory begins so. */
export const LOCAL = '/local/';

export const isLocalFile = (file: string) => file.startsWith(LOCAL);

export const locateLocalFile = ({ folders }: Pick<Memory, 'folders'>, file: string) => path.join(folders.data, file);

export const asContent = (text: string | null) =>
  text === null ? null : { bytes: Buffer.from(text), mode: MODE.file };

/** The part of a write that lies outside the repository. Its event holds neither its texts nor its files' names. */
export class LocalFiles {
  private readonly steps = new Map<string, TextStep>();
  private unrecorded = new Map<string, TextStep>();

  constructor(private readonly memory: Memory) {}

  read(file: string): string | null {
    return this.steps.has(file) ? this.steps.get(file)!.after : readText(locateLocalFile(this.memory, file));
  }

  write(file: string, after: string | null): void {
    const before = this.read(file);
    for (const steps of [this.steps, this.unrecorded]) steps.set(file, { file, before, ...steps.get(file), after });
  }

  /** Backs up what was written since the last call, and gives the id for an event's `local`. */
  record(): string | undefined {
    const steps = [...this.unrecorded.values()];
    this.unrecorded = new Map();
    return steps.length > 0 ? saveBackup(this.memory, JSON.stringify(steps)) : undefined;
  }

  /** What an event did here. Nothing, on any machine but its own. */
  readSteps({ local }: LedgerEvent): TextStep[] {
    const steps = readKept<TextStep[]>(this.memory, local);
    return Array.isArray(steps) ? steps.filter(({ file }) => isLocalFile(file) && isContained(file.slice(1))) : [];
  }

  /** A file gains text before the commit and loses it after, so a crash leaves an entry in both places and never in neither. */
  async saveAround<Value>(commit: () => Promise<Value>): Promise<Value> {
    const steps = [...this.steps.values()];
    const gaining = steps.filter(({ before, after }) => (after?.length ?? 0) > (before?.length ?? 0));
    for (const { file, after } of gaining) this.save(file, after);
    const value = await commit().catch((error: unknown) => {
      for (const { file, before } of gaining) this.save(file, before);
      throw error;
    });
    for (const step of steps) if (!gaining.includes(step)) this.save(step.file, step.after);
    return value;
  }

  private save(file: string, text: string | null): void {
    const absolute = locateLocalFile(this.memory, file);
    if (text === null) fs.rmSync(absolute, { force: true });
    else writeAtomically(absolute, text, { mode: 0o600 });
  }
}
