import { expect, test } from 'vitest';
import { methods } from '#shared/contract/methods';
import { loadMethod } from './features';

test('every method of the contract loads with its declaration and a handler, and no other name does', async () => {
  for (const [name, declared] of Object.entries(methods))
    expect(await loadMethod(name)).toEqual({ ...declared, handle: expect.any(Function) });
  for (const name of ['', 'memory', 'memory.missing', 'constructor', 'toString.call'])
    expect(await loadMethod(name)).toBeNull();
});
