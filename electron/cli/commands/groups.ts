import type { Register } from '../command';
import { appCommands } from './app';
import { memoryCommands } from './memory';
import { reviewCommands } from './review';
import { curateCommands } from './curate';
import { gardenCommands } from './garden';
import { healthCommands } from './health';
import { syncCommands } from './sync';
import { journalCommands } from './journal';
import { decisionsCommands } from './decisions';
import { sessionsCommands } from './sessions';
import { agentsCommands } from './agents';
import { assistantCommands } from './assistant';

const EVERY_DAY = 'Every day:';

/** The groups of `--help`, with the everyday ones first. */
const groups = {
  [EVERY_DAY]: [appCommands, memoryCommands],
  'Review what agents learned:': [reviewCommands],
  'Look and cull:': [gardenCommands, curateCommands, healthCommands],
  'Learn from sessions:': [sessionsCommands],
  'Ask your own agent:': [assistantCommands],
  'Search, decisions and the journal:': [decisionsCommands, journalCommands],
  'Sync:': [syncCommands],
  'Set up agents:': [agentsCommands],
};

/** These are listed with the everyday commands, apart from the rest of their folders. */
const ALSO_EVERY_DAY = new Set(['review', 'check', 'search', 'sync']);

export const allCommands: Register = (program, action) => {
  for (const [title, commands] of Object.entries(groups)) {
    program.commandsGroup(title);
    for (const register of commands.flat()) register(program, action);
  }
  for (const command of program.commands) if (ALSO_EVERY_DAY.has(command.name())) command.helpGroup(EVERY_DAY);
};
