import fs from 'node:fs';
import { expect, test } from 'vitest';
import { decisionDialect, decisionSpans } from './recognise';

const sample = (file) => fs.readFileSync(`e2e/fixtures/samples/${file}`, 'utf8');
const spans = (text) => decisionSpans(text).map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`);

test.each(Object.entries(JSON.parse(sample('expected.json')).files))('tells the dialect of %s', (file, expected) => {
  const logs = expected.decisions?.[0]?.title ? 'decision-log' : null;
  expect(decisionDialect(file, sample(file))).toBe(expected.dialect.startsWith('adr-') ? 'adr' : logs);
});

test('finds the lines of each logged decision', () => {
  expect(spans(sample('decisions/decisions.md'))).toEqual(['5-11', '13-16', '18-21', '23-26', '30-30', '31-31']);
  expect(spans(sample('memory-bank/memory-bank/decisionLog.md'))).toEqual(['8-18', '22-32', '34-34']);
});

test('takes a no-break space for a space', () => {
  expect(spans('##\u00a0ADR-1:\u00a0Tea\n\nYes.\n')).toEqual(['1-3']);
});

test('leaves out contents and a template, and keeps a wrapped bullet whole', () => {
  const log = `# Log\n\n## Contents\n\n- 2026-01-02 Tea\n\n## Calls\n\n- **D1:** Tea is\n  free.\n- Cake is not.\n\n## Template\n\n- **D0:** text\n`;
  expect(spans(log)).toEqual(['9-10', '11-11']);
});

test('takes neither plain notes, an index nor a quoted template for decisions', () => {
  expect(decisionDialect('decisions.md', '# Decisions\n\nSome prose.\n\n- A plain note.\n')).toBeNull();
  expect(decisionDialect('decisions/billing-5.md', '- A plain note.\n')).toBeNull();
  expect(decisionDialect('adr/README.md', '## Status\n\n## Decision\n')).toBeNull();
  expect(decisionDialect('adr/0000-template.md', '## Status\n\n## Decision\n')).toBeNull();
  expect(decisionDialect('guide.md', '```\n## Status\n\n## Decision\n```\n')).toBeNull();
  expect(decisionDialect('tea.md', '# Tea\r\n\r\n## Status\r\n\r\nAccepted\r\n\r\n## Decision\r\n')).toBe('adr');
});
