import fs from 'node:fs';
import path from 'node:path';
import { readText } from '#core/base/disk';

/** A real program that notes each prompt and then does as a test says. The same command serves for every script. */
export function scriptedAssistant(home: string) {
  const [program, script, log] = ['assistant.cjs', 'script.js', 'prompts.jsonl'].map((name) => path.join(home, name));
  fs.writeFileSync(
    program!,
    `const fs = require('fs');
const prompt = fs.readFileSync(0, 'utf8');
fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(prompt) + '\\n');
eval(fs.readFileSync(${JSON.stringify(script)}, 'utf8'));
`,
  );
  const does = (source: string) => fs.writeFileSync(script!, source);
  return {
    command: `"${process.execPath}" "${program}"`,
    does,
    says: (answer: unknown) =>
      does(`console.log(${JSON.stringify(typeof answer === 'string' ? answer : JSON.stringify(answer))})`),
    prompts: (): string[] => (readText(log!)?.trim().split('\n') ?? []).map((line) => JSON.parse(line)),
  };
}
