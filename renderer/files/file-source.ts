/** Whose file is shown: the memory's or a project's own. Each has the same methods to read, save and go back. */
export type FileSource = 'files' | 'projectFiles';
