import { Option } from 'commander';
import { type Hit, type HitKind, hitKinds, type Run } from '#shared/contract/search';
import { amendmentNote } from '#shared/decisions/decision';
import { example, type Register } from '../../command';
import { colour, plain } from '../../terminal';

interface Options {
  readonly all?: boolean;
  readonly kind?: HitKind;
  readonly limit?: number;
}

const marked = (runs: readonly Run[]) =>
  runs.map(({ text, matched }) => (matched ? colour.bold(colour.green(plain(text))) : plain(text))).join('');

function linesOf({ kind, status, amendedBy, file, line, heading, excerpt }: Hit): string[] {
  const state = amendedBy ? amendmentNote(amendedBy) : status;
  const place = plain(`${state ? `${kind}, ${state}` : kind}  ${file}${line ? `:${line}` : ''}`);
  return [colour.dim(place), ...[heading, excerpt].flatMap((runs) => (runs.length > 0 ? `  ${marked(runs)}` : []))];
}

export const search: Register = (program, action) => {
  program
    .command('search')
    .description('search entries, decisions, the journal, runs, proposals and sessions')
    .argument('<words...>', 'what to look for; small slips are forgiven')
    .option('--all', 'include retired text')
    .addOption(new Option('--kind <kind>', 'only this kind').choices(hitKinds))
    .option('--limit <n>', 'at most this many (default: 30)', Number)
    .addHelpText('after', example('coppice search why postgres', 'coppice search yarn --all'))
    .action(
      action(async ({ call, print }, words: string[], { all, kind, limit }: Options) => {
        const hits = await call('search.find', { words: words.join(' '), all, kinds: kind && [kind], limit });
        print(hits, () =>
          hits.length > 0 ? hits.flatMap(linesOf) : `Nothing found.${all ? '' : ' --all includes retired text.'}`,
        );
      }),
    );
};
