// Scores the detectors: npm run eval [-- FOLDER] [--errors]
import { precisionOf, recallOf, type Score, scoreGardens, total } from './score';

const options = process.argv.slice(2);
const gardens = scoreGardens(options.find((option) => !option.startsWith('--')) ?? 'e2e/fixtures/gardens');
const all = {
  name: 'all',
  pairs: total(gardens.map(({ pairs }) => pairs)),
  expiry: total(gardens.map(({ expiry }) => expiry)),
};

const figures = (score: Score) =>
  `${precisionOf(score).toFixed(2)} / ${recallOf(score).toFixed(2)} (${score.right} of ${score.right + score.missed.length})`;
const row = (name: string, pairs: string, expiry: string) => console.log(name.padEnd(18) + pairs.padEnd(26) + expiry);

console.log('Precision / recall against model-labelled gardens\n');
row('garden', 'pairs', 'expiry');
for (const { name, pairs, expiry } of [...gardens, all]) row(name, figures(pairs), figures(expiry));
if (options.includes('--errors')) {
  const { wrong, missed } = total([all.pairs, all.expiry]);
  for (const one of wrong) console.log(`\nwrong   ${one}`);
  for (const one of missed) console.log(`\nmissed  ${one}`);
}
