import { parseArgs } from 'node:util';
import { createNetwork } from '#core/actions/sync/testing/network';
import { simulate } from '#core/actions/sync/testing/simulation';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    runs: { type: 'string', default: '3' },
    steps: { type: 'string', default: '300' },
  },
});

for (let run = 0; run < Number(values.runs); run++) {
  const [seed, steps] = [Number(values.seed) + run, Number(values.steps)];
  const network = createNetwork();
  const start = performance.now();
  try {
    const counts = await simulate(network, seed, steps);
    const rate = (steps / (performance.now() - start)) * 1000;
    console.log(`Seed ${seed}: ${steps} steps held, ${rate.toFixed(1)} a second. ${JSON.stringify(counts)}`);
    await network.close();
  } catch (error) {
    // A run that fails keeps its repositories, to be looked at.
    console.log(`Seed ${seed} failed in ${network.folder}:`, error);
    process.exitCode = 1;
  }
}
