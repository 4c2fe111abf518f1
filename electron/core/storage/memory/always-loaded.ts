/** Whether an agent loads the file at the start of every session, through its brief or as its own memory. */
export function isAlwaysLoaded(file: string): boolean {
  return /^((AGENTS|CLAUDE|GEMINI|SOUL|USER|MEMORY)\.md|personal\/.+\.md|(memories|clients\/hermes\/.+)\/(USER|MEMORY)\.md)$/i.test(
    file,
  );
}
