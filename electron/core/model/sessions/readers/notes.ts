import { readPrompt } from '#shared/sessions/prompt';
import type { Step } from '#shared/sessions/session';
import { digest } from '#core/base/digest';
import { fieldsOf } from './fields';
import type { Passage } from './reader';
import { deedsOf } from './tool-calls';

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Gathers one session as a reader goes through its records. */
export class Notes implements Passage {
  readonly exchanges: { readonly mark: string; readonly steps: Step[] }[] = [];
  readonly folders: string[] = [];
  origin?: string;

  constructor(
    public id: string,
    /** The time of the record in hand. One that has none takes that of the record before. */
    public at: string,
  ) {}

  setTime(time: unknown): void {
    if (typeof time === 'string' && ISO_TIME.test(time)) this.at = time;
    else if (typeof time === 'string' || typeof time === 'number') this.at = new Date(time).toJSON() ?? this.at;
  }

  addFolder(folder: unknown): void {
    if (typeof folder === 'string' && folder !== '' && !this.folders.includes(folder)) this.folders.push(folder);
  }

  /** Opens an exchange, unless the person said nothing. `key` is what a copy of the record in a fork would share. */
  addPrompt(texts: readonly string[], key: string): void {
    const steps = texts.flatMap(readPrompt).map(({ kind, text }) => ({ kind, at: this.at, text }));
    if (steps.length > 0) this.exchanges.push({ mark: digest(`${key} ${steps[0]!.text}`), steps });
  }

  add(kind: Step['kind'], text: string): void {
    const trimmed = text.trim();
    if (!trimmed) return;
    if (this.exchanges.length === 0) this.exchanges.push({ mark: digest(this.id), steps: [] });
    this.exchanges.at(-1)!.steps.push({ kind, at: this.at, text: trimmed });
  }

  /** For what a client may record in two ways. */
  addOnce(kind: Step['kind'], text: string): void {
    const trimmed = text.trim();
    if (!this.exchanges.at(-1)?.steps.some((step) => step.kind === kind && step.text === trimmed)) this.add(kind, text);
  }

  addCall(name: unknown, input: unknown): void {
    if (typeof name !== 'string') return;
    const fields = typeof input === 'string' ? { input } : fieldsOf(input);
    for (const { kind, text } of deedsOf(name, fields)) this.add(kind, text);
  }
}
