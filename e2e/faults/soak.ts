import { jobs, killAndCheck } from './kills';

/** Kills each job at every one of its writes in turn, round and round, until the count is reached. */
const wanted = Number(process.argv[2] ?? 200);
const chosen = process.argv[3]?.split(',') ?? Object.keys(jobs);
let kills = 0;
while (kills < wanted) {
  for (const job of chosen) {
    let write = 1;
    while (await killAndCheck(job, write)) write++;
    kills += write - 1;
    console.log(`${job}: whole after a kill at each of its ${write - 1} writes`);
  }
}
console.log(`${kills} kills, no damage`);
