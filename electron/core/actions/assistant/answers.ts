import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '#shared/calendar';
import type { Assistant } from '#shared/contract/assistant';
import { readSealed, saveSealed } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { listFolder } from '#core/base/disk';

/** Prompts name the month, so an answer that is older than this is seldom asked for again. */
const KEPT_MS = 62 * DAY_MS;

export const keyOf = ({ agent, command }: Assistant) => digest(JSON.stringify([agent, command]));

/** One assistant's answers, by the content of their prompts. They are checked again at every use. */
export function openAnswers(parent: string, assistant: Assistant) {
  const folder = path.join(parent, 'answers');
  const fileOf = (prompt: string) => path.join(folder, digest(keyOf(assistant) + prompt));
  return {
    read: (prompt: string) => readSealed<string>(fileOf(prompt)),
    save(prompt: string, answer: string): void {
      for (const name of listFolder(folder)) {
        const file = path.join(folder, name);
        const changed = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
        if (Date.now() - changed > KEPT_MS) fs.rmSync(file, { force: true });
      }
      saveSealed(fileOf(prompt), answer);
    },
  };
}
