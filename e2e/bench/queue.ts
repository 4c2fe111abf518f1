import fs from 'node:fs';
import path from 'node:path';
import { PROPOSALS } from '#shared/format/paths';
import { seededRandom } from '#core/testing/seeded-random';
import { createHome } from '../harness/home';
import { coppice, median, type Row, withPeak } from './measure';
import { sentence } from './sentences';

const FEW = 100;

/** Proposals that all wait on one file, so that each could be compared with every other. */
export function queueRow(): Row {
  const home = createHome();
  try {
    home.commit({ 'AGENTS.md': '- Be brief.\n' });
    coppice(home, ['propose', 'AGENTS.md', '--add', 'MODEL', '--why', 'Asked twice']);
    const folder = path.join(home.memory, PROPOSALS);
    const name = fs.readdirSync(folder)[0]!;
    const model = fs.readFileSync(path.join(folder, name), 'utf8');
    const random = seededRandom(1);
    const timeWith = (count: number) => {
      for (let serial = fs.readdirSync(folder).length; serial < count; serial++)
        fs.writeFileSync(
          path.join(folder, name.replace(/-\w+/, `-${String(serial).padStart(12, '0')}`)),
          model.replaceAll('MODEL', sentence(random)),
        );
      const { peakMb } = withPeak(home, ['queue', '--json']);
      return { peakMb, ms: median([1, 2, 3].map(() => coppice(home, ['queue', '--json']).ms)) };
    };
    const baselineMs = timeWith(FEW).ms;
    return { work: `queue, ${10 * FEW} proposals against ${FEW}`, target: 10, baselineMs, ...timeWith(10 * FEW) };
  } finally {
    home.remove();
  }
}
