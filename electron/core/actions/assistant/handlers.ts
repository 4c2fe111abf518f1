import fs from 'node:fs';
import type { assistantMethods } from '#shared/contract/assistant';
import { assistantFolder } from '#core/actions/health/opinions';
import type { Handlers } from '#core/base/context';
import { wordedFolder } from '#core/model/sessions/places';
import { openMemory } from '#core/storage/memory/open';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { chooseAssistant, readState, turnOff } from './choice';
import { loadSecondOpinion } from './jobs/opinion';
import { givePrompt, previewJob, runJob, takeAnswer } from './run-job';

export const handlers: Handlers<typeof assistantMethods> = {
  'assistant.state': ({ environment }) => readState(environment),
  'assistant.set'({ environment }, assistant) {
    chooseAssistant(environment, assistant);
    return readState(environment);
  },
  'assistant.off'({ environment }) {
    turnOff(environment);
    return readState(environment);
  },
  async 'assistant.forget'(context) {
    for (const folder of [assistantFolder(await openMemory(context)), wordedFolder(context)])
      fs.rmSync(folder, { recursive: true, force: true });
    return null;
  },
  'assistant.opinion': async (context, { file }) => loadSecondOpinion(context, await readSnapshot(context), file),
  'assistant.preview': previewJob,
  'assistant.ask': runJob,
  'assistant.prompt': givePrompt,
  'assistant.answer': takeAnswer,
};
