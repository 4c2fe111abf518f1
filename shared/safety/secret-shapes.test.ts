import { expect, test } from 'vitest';
import { findSecretShapes, KEYS } from './secret-shapes';

// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'q7Zp2Lm9Xc4Vb8Nr5Tk1Wy6Hd3Fg0JsA'.repeat(4).slice(0, length);

/** The shortest key of each kind, which is the one that a quick check for long words would miss first. */
const SHORTEST = {
  'an AWS access key id': `AKIA${random(16).toUpperCase()}`,
  'a GitHub token': `ghp_${random(30)}`,
  'a GitLab token': `gldt-${random(20)}`,
  'an Anthropic API key': `sk-ant-${random(20)}`,
  'an API key': `sk-${random(20)}`,
  'a Stripe key': `whsec_${random(16)}`,
  'a Google API key': `GOCSPX-${random(20)}`,
  'a Slack token': `xoxb-1${random(15)}`,
  'a webhook address': `hooks.slack.com/services/${random(30)}`,
  'an npm token': `npm_${random(36)}`,
  'a PyPI token': `pypi-AgE${random(40)}`,
  'a Telegram bot token': `12345678:AA${random(33)}`,
  'an age secret key': `AGE-SECRET-KEY-1${random(58).toUpperCase()}`,
  'an access token': `hf_${random(30)}`,
  'a signed web token': `eyJ${random(10)}.eyJ${random(10)}.${random(16)}`,
  'a private key': `-----BEGIN PRIVATE ${'KEY'}-----\n${random(20)}`,
};

test.each(KEYS.map(([label]) => label))('finds the shortest form of %s', (label) => {
  expect(findSecretShapes(`It is ${SHORTEST[label]} now.`)).toMatchObject([{ label }]);
});
