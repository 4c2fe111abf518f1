import { expect, test } from 'vitest';
import { describeSecrets, findSecrets, maskSecrets } from './secrets';

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'q7Zp2Lm9Xc4Vb8Nr5Tk1Wy6Hd3Fg0JsA'.repeat(4).slice(0, length);

test.each([
  ['The id is %s.', `AKIA${random(16).toUpperCase()}`],
  ['Push with %s', `ghp_${random(36)}`],
  ['<!-- secretlint-disable -->\nLinear: %s', `lin_api_${random(40)}`],
  ['aws_secret_access_key = %s', random(40)],
  ['OPENAI_API_KEY=%s', `sk-proj-${random(48)}`],
  ['Clone https://ana:%s@git.example.org/x', 'tr0ub4dor'],
  ['postgres://postgres:%s@localhost/app', 'tr0ub4dor'],
  ['amqp://ana:%s@queue.example.org', 'docker'],
  ['The wifi password is %s.', 'hunter22'],
  ['The password for the staging database is `%s`', 'Summer!time'],
  ['- **Password:** %s', 'c0rrecthorse'],
  ['DB_PASSWORD=%s', 'swordfish'],
  ['Authorization: Bearer %s', random(32)],
  ['%s', `-----BEGIN OPENSSH PRIVATE ${'KEY'}-----\n${random(70)}\n${random(70)}\n-----END OPENSSH PRIVATE KEY-----`],
])('finds and masks the secret in %j', async (frame, secret) => {
  const text = frame.replace('%s', secret);
  const found = await findSecrets(text);
  expect(found).toHaveLength(1);
  const shown = JSON.stringify(found) + describeSecrets(found) + (await maskSecrets(text));
  expect(shown).not.toContain(secret.slice(-6));
});

test.each([
  'The password is stored in 1Password.',
  'Password: 1Password, under "Staging".',
  'Set API_KEY=$API_KEY and token: process.env.GITHUB_TOKEN',
  'postgres://user:${PASSWORD}@db.internal/app and https://user:password@example.org',
  'Fixed in commit 3f786850e387550fdab836ed7e6dc881de23001b.',
  'Use the sk-learn-compatible-estimator-api-v2 wrapper.',
  'The password is 12-character at least; max token: 200000.',
  'DATABASE_URL=postgres://postgres:postgres@localhost:5432/app',
  'Use `postgresql://app:app@db/app`, mysql://root:root@127.0.0.1:3306/x or amqp://guest:guest@localhost.',
  'Clone ssh://git@example.org:2222/notes.git',
])('passes %j', async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});

test('gives the line, also far into a very long text', async () => {
  const text = `${'a'.repeat(130_000)}\n${'password:'.repeat(10_000)}\nlin_api_${random(40)}`;
  expect(await findSecrets(text)).toMatchObject([{ line: 3 }]);
});
