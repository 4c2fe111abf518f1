import { baseName } from '../markdown/file-kinds';
import { clientOfFile, clientOfFolder } from './names';

/** Below the top, `agents.md` is as likely a page about agents, so there the capitals are required. */
const INSTRUCTIONS = /^(?:AGENTS?|CLAUDE|GEMINI)(?:\.local|\.override)?\.(?:md|MD)$|^\.cursorrules$/;
const AT_TOP = new RegExp(INSTRUCTIONS, 'i');
const RULES =
  /(?:^|\/)(?:\.(?:cursor|claude)\/rules\/.+\.mdc?|\.github\/(?:copilot-|instructions\/.+\.)instructions\.md)$/;
const BORROWED = /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.claude\/worktrees)\//;

/** Where a project keeps rules, which people often have git ignore. */
export const RULE_FOLDERS = ['.claude/rules', '.cursor/rules', '.github/instructions'];

/** Whether some agent takes this file of a project for instructions. The path is from the project's folder. */
export function isProjectInstructions(file: string): boolean {
  return (AT_TOP.test(file) || INSTRUCTIONS.test(baseName(file)) || RULES.test(file)) && !BORROWED.test(file);
}

/** The client that a project's instruction file is written for. Undefined for `AGENTS.md`, which is for all. */
export function clientOfProjectFile(file: string): string | undefined {
  const folder = RULES.exec(file)?.[0].replace(/^\//, '').split('/', 1)[0];
  return folder ? clientOfFolder(folder) : clientOfFile(baseName(file));
}
