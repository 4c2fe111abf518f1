import { expect, onTestFinished, test } from 'vitest';
import { createNetwork } from './testing/network';
import { simulate } from './testing/simulation';

test('three machines and plain git converge, with no text lost, revived, moved or leaked', async () => {
  const network = createNetwork();
  onTestFinished(network.close);
  expect((await simulate(network, 7, 60)).merges).toBeGreaterThan(3);
});
