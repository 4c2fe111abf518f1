import type { filesMethods } from '#shared/contract/files';
import type { Handlers } from '../context';
import { keepDraft, readDraft } from './drafts';

export const handlers: Handlers<typeof filesMethods> = {
  'files.draft': (context, { subject }) => readDraft(context, subject),
  'files.keepDraft': (context, { subject, draft }) => {
    keepDraft(context, subject, draft);
    return null;
  },
};
