import { createHash } from 'node:crypto';
import fs from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin, runnerImport } from 'vite';

const fromRoot = (file: string) => `${import.meta.dirname}/${file}`;

/** Names the code that stored indexes are made by: see `electron/core/base/cache.ts`. */
function digestSource(): string {
  const sources = ['shared', 'electron/core']
    .flatMap((folder) => fs.readdirSync(fromRoot(folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /(?<!\.test)\.(ts|json)$/.test(file));
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...sources.sort()]) hash.update(fs.readFileSync(fromRoot(file)));
  return hash.digest('hex').slice(0, 12);
}

/** The detectors' word lists, stemmed: see `shared/health/pairs/lexicon/lexicon.ts`. */
async function buildLexicon(): Promise<string> {
  const { module } = await runnerImport<{ buildTables: () => object }>(
    fromRoot('shared/health/pairs/lexicon/tables.ts'),
  );
  return JSON.stringify(module.buildTables());
}

/**
 * Each of these makes one chunk, with all that its modules import and no earlier one has. Otherwise a hook or a command
 * would spend a third of its time loading dozens of small chunks. What is earlier must never need what is later.
 */
type Chunks = Record<string, string[]>;

/** What loads before the cache of compiled code is in place. */
const first = ['electron/(compile-cache|process-environment)'];

const QUICK_CHUNKS: Chunks = {
  first,
  start: ['electron/hooks/main', 'app/hooks/(run-hook|notes)'],
  turn: [
    'app/hooks/(prompt|stop|compact|end|background)',
    'actions/sync/automatic',
    'git/system-git',
    'commands/\\w+/quick-\\w+',
    'model/records/write-record',
  ],
  recall: ['app/hooks/recall'],
  sessions: ['model/sessions/sessions'],
};

const FULL_CHUNKS: Chunks = {
  first,
  everyday: [
    'cli/program',
    'main/serve-core',
    'commands/\\w+/(status|search|propose|approve)',
    'app/(follow-up|handlers/memory)',
    'core/(views/status|views/search|actions/review)/[\\w-]+',
    'contract/(memory|review)',
  ],
  sync: ['commands/sync/sync', 'actions/sync/handlers', 'contract/sync'],
};

const groupsOf = (chunks: Chunks) =>
  Object.entries(chunks).map(([name, modules], index, all) => {
    const pattern = new RegExp(`/(${modules.join('|')})\\.ts$`);
    return { name, priority: all.length - index, test: (id: string) => pattern.test(id.replaceAll('\\', '/')) };
  });

/**
 * Where the quick bundle hands over to the full one. Each has its own copy of the modules that both use, so only plain
 * data may pass. As one bundle, every hook would spend milliseconds on exporting those modules to the rest of the core.
 */
const HANDOVERS = {
  program: 'electron/cli/program.ts',
  'finish-sessions': 'electron/core/app/hooks/finish-sessions.ts',
};

const handOver: Plugin = {
  name: 'hand-over',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'quick',
  resolveId: (source) =>
    Object.keys(HANDOVERS).some((entry) => source === `./${entry}`) ? { id: `${source}.cjs`, external: true } : null,
};

/** Node 18 and CommonJS, so that one bundle runs on every Electron from 25 on and on the system's Node. */
function nodeBundle(
  folder: string,
  entries: Record<string, string>,
  chunks: Chunks = {},
  emptyOutDir = true,
): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      target: 'node18',
      outDir: fromRoot(`dist/${folder}`),
      emptyOutDir,
      minify: true,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([entry, file]) => [entry, fromRoot(file)])),
        // Such an import still puts off running the module, and the chunks are chosen above.
        checks: { ineffectiveDynamicImport: false, ineffectiveChunkOptimization: false },
        // Otherwise every module of a chunk is compiled, and so cached and read back, whether or not it is run.
        optimization: { pifeForModuleWrappers: false },
        output: {
          format: 'cjs',
          // One character beyond ASCII would make the whole chunk several times slower to decode.
          charset: 'ascii',
          // A native import() would start Node's module loader, which costs a hook 10 ms.
          dynamicImportInCjs: false,
          // A module is run when it is first needed, and not when the chunk that holds it is loaded.
          strictExecutionOrder: true,
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name].[hash].cjs',
          codeSplitting: { groups: groupsOf(chunks) },
        },
      },
    },
  };
}

export default defineConfig({
  root: fromRoot('renderer'),
  plugins: [react(), handOver],
  define: { SOURCE_DIGEST: JSON.stringify(digestSource()), LEXICON_TABLES: JSON.stringify(await buildLexicon()) },
  // The hosts put a fresh value in its place in each response.
  html: { cspNonce: 'COPPICE_NONCE' },
  build: { emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  builder: {},
  environments: {
    client: {
      build: {
        target: 'chrome114',
        outDir: fromRoot('dist/renderer'),
        assetsInlineLimit: 0,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          output: {
            // The desktop's main process serves each file, at several milliseconds apiece, so they are few.
            codeSplitting: {
              groups: [
                { name: 'page', tags: ['$initial'], priority: 1 },
                {
                  name: 'widgets',
                  test: /renderer[\\/](ui|diff|assistant|scopes|health|garden)[\\/]|lucide-react/,
                  minShareCount: 2,
                },
              ],
            },
          },
        },
      },
    },
    // The command line and the desktop's utility process share one copy of the core.
    full: nodeBundle('cli', { ...HANDOVERS, 'core-process': 'electron/main/core-process.ts' }, FULL_CHUNKS),
    // It is built second, into the same folder.
    quick: nodeBundle('cli', { coppice: 'electron/cli/coppice.ts' }, QUICK_CHUNKS, false),
    main: nodeBundle('main', { main: 'electron/main/main.ts' }),
    preload: nodeBundle('preload', { preload: 'electron/preload/preload.ts' }),
  },
});
