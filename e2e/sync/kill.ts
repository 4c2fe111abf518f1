import { createHome } from '../harness/home';
import { killSyncs } from './kill-sync';

const homes = [createHome('laptop'), createHome('desktop')] as const;
console.log(`The next sync completed after each of ${await killSyncs(...homes, 1)} kills.`);
for (const home of homes) home.remove();
