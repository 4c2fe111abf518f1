// Part of `npm run lint`.
import fs from 'node:fs';
import { layerFaults } from './check';

const faults = ['shared', 'electron', 'renderer']
  .flatMap((top) => fs.readdirSync(top, { recursive: true }).map((file) => `${top}/${file}`.replaceAll('\\', '/')))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => layerFaults(file, fs.readFileSync(file, 'utf8')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
