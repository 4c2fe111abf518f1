import type { Register } from '../../command';
import { checkpointCommand } from './checkpoint';
import { crystalCommand } from './crystal';
import { projectCommand } from './project';
import { resumeCommand } from './resume';
import { runCommand } from './run';
import { timelineCommand } from './timeline';
import { validateCommand } from './validate';

export const journalCommands: readonly Register[] = [
  checkpointCommand,
  crystalCommand,
  resumeCommand,
  validateCommand,
  projectCommand,
  timelineCommand,
  runCommand,
];
