import type { Turn } from './stand-in-model';

/** How to run a client once, unattended, against the stand-in model and nothing else. */
interface Recipe {
  /** Flags that lead it to the model, where no variable does. */
  readonly wiring?: (url: string) => string[];
  readonly words: (prompt: string) => string[];
  readonly variables: (url: string) => Record<string, string>;
  /** Files that it needs in the project, for what has no flag. */
  readonly projectFiles?: Record<string, object>;
  readonly toolCall: (tool: string, input: object) => Turn;
}

const KEY = 'not-a-key';

export const recipes = {
  codex: {
    wiring: (url) =>
      [
        'model="stand-in"',
        'model_provider="local"',
        `model_providers.local={name="local",base_url="${url}/v1",env_key="LOCAL_KEY",wire_api="responses"}`,
        'check_for_update_on_startup=false',
        'analytics.enabled=false',
      ].flatMap((setting) => ['-c', setting]),
    // A person trusts the hooks on a screen that only the interactive client shows.
    words: (prompt) => ['exec', '--skip-git-repo-check', '--dangerously-bypass-hook-trust', prompt],
    variables: () => ({ LOCAL_KEY: KEY }),
    toolCall: (tool, input) => ({ tool, namespace: 'mcp__coppice', input }),
  },
  gemini: {
    wiring: () => ['-m', 'gemini-2.5-pro'],
    words: (prompt) => ['-p', prompt],
    variables: (url) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
    projectFiles: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        general: { enableAutoUpdate: false },
        privacy: { usageStatisticsEnabled: false },
      },
    },
    toolCall: (tool, input) => ({ tool: `mcp_coppice_${tool}`, input }),
  },
  claude: {
    words: (prompt) => ['-p', prompt],
    variables: (url) => ({
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    }),
    toolCall: (tool, input) => ({ tool: `mcp__coppice__${tool}`, input }),
  },
  opencode: {
    words: (prompt) => ['run', prompt],
    variables: (url) => ({
      ...Object.fromEntries(
        ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((part) => [
          `OPENCODE_DISABLE_${part}`,
          '1',
        ]),
      ),
      npm_config_offline: 'true',
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        model: 'local/stand-in',
        share: 'disabled',
        provider: {
          local: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { 'stand-in': { limit: { context: 200_000, output: 8000 } } },
          },
        },
      }),
    }),
    toolCall: (tool, input) => ({ tool: `coppice_${tool}`, input }),
  },
  copilot: {
    words: (prompt) => ['-p', prompt, '--allow-tool', 'coppice'],
    variables: (url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_MODEL: 'gpt-4.1',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
    }),
    toolCall: (tool, input) => ({ tool: `coppice-${tool}`, input }),
  },
} satisfies Record<string, Recipe>;

export type RealClient = keyof typeof recipes;

export const recipeFor = (client: RealClient): Recipe => recipes[client];
