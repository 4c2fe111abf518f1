import type { Random } from '#core/testing/seeded-random';

const words = Object.fromEntries(
  Object.entries({
    tool: 'pnpm,Postgres,Redis,Vite,Ansible,Podman,pytest,Biome,SQLite,RabbitMQ,Caddy,Cypress,Drizzle,jq,Loki,Poetry,Gradle,Nomad,Bazel,Sass',
    area: 'invoice,ticket,parcel,roster,catalogue,ledger,survey,booking,voucher,sensor,playlist,permit,timetable,receipt,forecast,archive',
    part: 'service,importer,queue,dashboard,scheduler,gateway,report,worker,cache,client,index,feed',
    owner:
      'the data team,the night shift,the design group,the support desk,the release captain,the auditors,the mobile crew',
    task: 'reseed the database,refresh the snapshots,bump the schema,warm the cache,read the alerts,lock the versions,add a regression test,tidy the branch,rebuild the bindings,cut a release',
    time: 'before a merge,after a rollout,on Mondays,when the build fails,during an outage,ahead of a demo,when a column is added,at the month end',
    reason:
      'builds take half as long,the earlier setup dropped rows,everyone here knows it,its terms changed,it runs with no network,start-up was slow,rollback is one step',
    habit:
      'brief replies,lists over paragraphs,small patches,SI units,British spelling,named types,examples first,sober commit messages',
  }).map(([name, list]) => [name, list.split(',')]),
);

const patterns = [
  'The {area} {part} runs on {tool} {n}.{n} and belongs to {owner}.',
  'Settings for the {area} {part} live in `{area}/{part}-{nn}.toml`.',
  '**Careful:** the {area} {part} gives up after {n} s unless you {task}.',
  'Chose {tool} over {tool} for the {area} {part} because {reason}.',
  'Agreed with {owner} to {task} {time}, since {reason}.',
  'Keep the {area} {part} under {nn} calls an hour; look again {time}.',
  'If {tool} stops with code {nn}, {task} and tell {owner}.',
  'Wants {habit} when the talk is of the {area} {part}.',
  'See [the {area} {part} guide](https://example.com/guides/{nn}) {time}.',
  'Always {task} {time}, then {task} for the {area} {part}.',
];

export function phrase(random: Random, pattern: string): string {
  const numbers: Record<string, () => number> = { n: () => 2 + random.below(58), nn: () => 100 + random.below(9900) };
  return pattern.replace(/\{(\w+)\}/g, (_, slot) => String(numbers[slot]?.() ?? random.pick(words[slot]!)));
}

export function sentence(random: Random): string {
  const one = () => phrase(random, random.pick(patterns));
  return random.next() < 0.25 ? `${one()} ${one()}` : one();
}
