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
  const seed = Number(values.seed) + run;
  const network = createNetwork();
  console.log(`Seed ${seed}, ${values.steps} steps, in ${network.folder}`);
  // A run that fails keeps its repositories, to be looked at.
  console.log(JSON.stringify(await simulate(network, seed, Number(values.steps))));
  await network.close();
}
