import type { StarterAnswers } from '#shared/contract/memory';
import { CONFIG_FILE, FORMAT_VERSION } from '#shared/format/paths';
import { markerOf } from '#shared/markdown/lines';
import { PERSONAL_CONTEXT_FILE, personalContextSkill } from './skill-text';

function personalFile(title: string, answer = ''): string {
  const entries = answer
    .split(/\r?\n/)
    .map((line) => line.slice(markerOf(line).length).trim())
    .filter(Boolean);
  return `# ${title}\n${entries.length ? '\n' : ''}${entries.map((entry) => `- ${entry}\n`).join('')}`;
}

const INSTRUCTIONS = `# Standing instructions

- This memory is shared by all of my agents, on all of my machines.
- When you learn something that will still matter next month, propose it with Coppice instead of editing these files.
- Keep secrets out of the memory.
`;

/** The files of a new memory. Folders for projects, decisions and crystals come with their first file. */
export function starterFiles(answers: StarterAnswers): Record<string, string> {
  return {
    'AGENTS.md': INSTRUCTIONS,
    'personal/about-me.md': personalFile('About me', answers.aboutMe),
    'personal/my-voice.md': personalFile('My voice', answers.voice),
    'personal/working-style.md': personalFile('Working style', answers.workingStyle),
    [PERSONAL_CONTEXT_FILE]: personalContextSkill,
    [CONFIG_FILE]: `${JSON.stringify({ version: FORMAT_VERSION, budgets: {}, policies: {} }, null, 2)}\n`,
  };
}
