// `npm test`: gets what is missing, then runs the unit tests and the journeys.
import { buildIfNeeded, installIfNeeded, runTool } from '../electron/launch/checkout.mjs';

if (process.argv.includes('--all')) process.env.ALL_JOURNEYS = '1';
installIfNeeded();
buildIfNeeded();
const statuses = [
  runTool('tsx', ['e2e/harness/provision.ts']),
  runTool('vitest', ['run']),
  runTool('@playwright/test', ['test']),
];
process.exitCode = statuses.find((status) => status !== 0) ?? 0;
