import { defineConfig, type EnvironmentOptions } from 'vite';

/** Node 18 and CommonJS, so that one bundle runs on every Electron from 25 on and on the system's Node. */
function nodeBundle(name: string, input: Record<string, string>): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      target: 'node18',
      outDir: `dist/${name}`,
      minify: true,
      rolldownOptions: {
        input,
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  };
}

export default defineConfig({
  builder: { buildApp: async (builder) => void (await builder.build(builder.environments.cli!)) },
  environments: { cli: nodeBundle('cli', { coppice: 'electron/cli/coppice.ts' }) },
});
