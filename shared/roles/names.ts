/** The names that tools and custom give to files and folders. Each pattern matches one whole name, in any letter case. */

const oneOf = (...names: string[]) => new RegExp(`^(?:${names.join('|')})$`, 'i');

/** Files are named without their extension. */
export const fileNames = {
  instructions: oneOf(
    '(?:agents?|claude|gemini|qwen|codex|opencode|copilot|cursor|hermes)(?:\\.local|\\.override|\\.only)?',
    'copilot-instructions',
    '\\.cursorrules',
  ),
  /** What OpenClaw, Hermes and their kin load from a workspace. */
  workspace: oneOf('soul', 'user', 'identity', 'memory', 'tools', 'heartbeat'),
  /** Written for people wherever it lies. A translation has a suffix, as in `README.zh-CN`. */
  readme: oneOf('(?:read_?me|licen[sc]e|copying)(?:[._-][a-z]{2,3}(?:[_-][a-z]{2,4})?)?'),
  /** What a published project keeps for its users and contributors. */
  projectPage: oneOf(
    '(?:contributing|contributors|changelog|code[_-]of[_-]conduct|release[_-]notes)(?:[._-].*)?',
    '(?:pull_request|issue)_template',
    'readme[._-].*',
  ),
  manual: oneOf(
    '(?:.*[ ._-])?(?:guides?|manual|handbook|tutorial|faq|install(?:ation)?|quick-?start|getting[_-]started|template)',
  ),
  /** Describes a product. In a memory's own folder, the same name is a topic. */
  design: oneOf('(?:.*[ ._-])?(?:design|specs?|specification|architecture|api|prd|roadmap|security|reference)'),
  learned: oneOf('(?:.*[._-])?(?:memor(?:y|ies)|lessons(?:[_-]learn(?:ed|t))?|learnings|gotchas|notes|preferences)'),
  /** Two of these make a memory bank, whatever its folder is called. */
  bank: oneOf('(?:\\d+[_-])?(?:(?:active|product|tech)[_-]?context|system[_-]?patterns|project[_-]?brief)'),
  day: oneOf('\\d{4}-\\d\\d(?:-\\d\\d)?(?:[T_ -][\\d:-]+)?', '\\d{4}-W\\d\\d'),
};

export const folderNames = {
  bank: oneOf('\\.?memory[ _-]?bank', 'cline_docs'),
  /** At the top of a repository and with instructions in it, it is what `~/.agents` is. */
  agents: oneOf('ai', 'agents', 'llms?'),
  /** Each folder in it is one sub-agent's memory. */
  subAgents: oneOf('agent-memory(?:-local)?'),
  memory: oneOf(
    '[._]?(?:(?:agents?|ai|claude)[_-])?(?:memor(?:y|ies|ias?)|mémoires?|gedächtnis|память|记忆|記憶)',
    '\\.learnings',
  ),
  /** Holds notes at the top of a memory. In a code repository, the same name may hold anything. */
  notes: oneOf(
    'notes',
    'projects',
    'people',
    'topics',
    'knowledge',
    'context',
    'rules',
    'machines',
    'hosts',
    'clients',
    'profiles',
  ),
  /** Holds notes in a code repository too, unless there is code in it. */
  scopes: oneOf('notes', 'projects', 'machines'),
  /** The folders in it are named after things, so their names say nothing about their files. */
  register: oneOf('projects', 'machines', 'hosts', 'profiles', 'agent-memory(?:-local)?'),
  documents: oneOf(
    'docs?',
    'documentation',
    '(?:.*[._-])?wiki',
    'manuals?',
    'guides?',
    'handbook',
    'tutorials?',
    'website',
    '_posts',
    '文档',
  ),
  /** Holds copies and specimens, whose names imitate those of real memory. */
  specimens: oneOf(
    '_*(?:templates?|examples?|samples?|fixtures?|tests?|testdata)_*',
    'vendor',
    'third[_-]party',
    'node_modules',
  ),
  source: oneOf('src', 'lib', 'packages', 'crates', 'pkg', 'internal', 'apps?'),
  archive: oneOf('[._]?archive[sd]?'),
  diary: oneOf('logs?', 'journal', 'daily', 'diary', 'sessions?', 'checkpoints', 'handoffs', 'transcripts'),
  /** In a client's folder: prompts that run when they are called. */
  procedures: oneOf('agents?', 'commands?', 'prompts', 'workflows', 'chatmodes', 'output-styles'),
  /** In a client's folder: files that it loads, unless their front matter sets a condition. */
  rules: oneOf('rules(?:-[\\w-]+)?', 'steering', 'instructions'),
};

const CLIENT_FOLDER =
  /^(?:\.|dot[_-])?(claude|codex|gemini|opencode|copilot|cursor|hermes|qwen|windsurf|cline|roo|kilocode|kiro|continue|augment|trae|amazonq)(?:rules)?$/i;

/** The client whose folder has this name, also as dotfile managers spell it. */
export function clientOfFolder(name: string): string | undefined {
  return name === '.github' ? 'copilot' : CLIENT_FOLDER.exec(name)?.[1]!.toLowerCase();
}

/** The one client that reads an instruction file of this name. */
export function clientOfFile(stem: string): string | undefined {
  return /^\.?(claude|gemini|qwen|codex|opencode|copilot|cursor|hermes)/i.exec(stem)?.[1]!.toLowerCase();
}

export const SHARED_AGENTS_FOLDER = /^(?:\.|dot[_-])agents?$/i;

export const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|c|cc|cpp|h|cs|php|exs?|lua|vim|nix|tf|vue|dart)$/i;

/** A path which shows that its repository holds a program or a machine's settings. */
export const PROJECT_SIGN = oneOf(
  '(?:contributing|code_of_conduct)\\.md|(?:src|packages|crates)/.+',
  'package\\.json|pyproject\\.toml|setup\\.py|cargo\\.toml|go\\.mod|pom\\.xml|build\\.gradle(?:\\.kts)?|gemfile|composer\\.json',
  'cmakelists\\.txt|mix\\.exs|flake\\.nix|brewfile|\\.chezmoi.*|(?:\\.|dot_)?(?:zshrc|bashrc|vimrc|gitconfig|tmux\\.conf)',
);

/** Marks the folder of a site, a book or a wiki. */
export const SITE_FILE = oneOf(
  'mkdocs\\.ya?ml|book\\.toml|_config\\.yml|hugo\\.toml|docusaurus\\.config\\.\\w+|_sidebar\\.md|\\.gitbook\\.yaml',
);

export const stemOf = (name: string) => name.replace(/\.(?:md|markdown|mdc)$/i, '');
