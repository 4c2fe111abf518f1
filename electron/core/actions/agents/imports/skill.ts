import { diffText } from '#shared/diff/diff';
import { offer } from '../offer';
import type { AgentsState } from '../state';
import { gitIgnores } from '#core/storage/memory/ignore-rules';
import { PERSONAL_CONTEXT_FILE, personalContextSkill } from '#core/storage/memory/skill-text';
import { appending, noteOffer, offersOf } from './offers';

/** The routine without its title, one level down, to follow whatever the person's own skill says. */
const routine = `## With Coppice\n\n${personalContextSkill.slice(personalContextSkill.indexOf('Use the `coppice`')).replace(/^## /gm, '### ')}`;

export const teachesCoppice = (skill: string | null) => /coppice/i.test(skill ?? '');

/** Proposes the skill to a memory that lacks it, and a section for a skill of that name that does not know Coppice. */
export async function offerSkill(state: AgentsState): Promise<void> {
  const file = PERSONAL_CONTEXT_FILE;
  const present = state.snapshot.parse(file)?.text ?? null;
  if (teachesCoppice(present) || offersOf(state).has(file) || gitIgnores(state.snapshot, file)) return;
  const proposal = await offer(state, {
    changes: present === null ? diffText(file, null, personalContextSkill) : appending(state, file, routine),
    source: 'setup',
    title: `${present === null ? 'Add' : 'Update'} the personal-context skill`,
    why: 'It teaches agents to resume earlier work, to save checkpoints and to propose what they learn.',
  });
  if (proposal) noteOffer(state, [file], proposal);
}
