import { anyOf, finderOf, pattern } from '../phrases';

const MARKS = '[\\s*_`"\'(:：]*';
const upTo = (words: number) => String.raw`(?:\s+[\p{L}']+){0,${words}}${MARKS}$`;

const GONE = `removed, deleted, dropped, gone, retired, renamed, moved, replaced, merged into`;

/** "It was removed" says of a missing file what is so. */
const TELLS_OF_LOSS = pattern(
  [
    String.raw`${anyOf('was, were, been, is now, are now, we, got')}\s+(?:\w+ly\s+)?${anyOf(GONE)}`,
    String.raw`[(—–]\s*${anyOf(GONE)}\s*(?:[).]|$|in\b)`,
    anyOf(`
      (?:is|are) gone, no longer (?:exists?|present|there|available|used), (?:does|do) ?(?:not|n't) exist, used to (?:be|live|exist)
      if (?:it |they |one )?(?:exists?|present|available), if (?:\\S+ ){1}(?:exists|is present), when present
      n'existe (?:plus|pas), a été supprimée?, ya no existe, fue eliminad[oa], não existe, foi removid[oa], wurde (?:entfernt|gelöscht)
      existiert nicht, больше нет, был[аи]? удал[её]н[аы]?, 已删除, 已移除, 不存在, 削除されました, 削除済み, 삭제되었, 삭제됨`),
  ].join('|'),
);

/** Right before a name: "not `x`", "never create a `x`", "formerly `x`". A ban on editing it says that it exists. */
const DENIES = pattern(
  String.raw`(?:${anyOf(`
    no, not, never, instead of, rather than, formerly, previously, old, former, removed, deleted, replaces, replaced, (?:moved|renamed|migrated|extracted|ported) from
    (?:not|never|don't|avoid) (?:use|using|run|create|add|commit|re-?introduce|re-?create|restore|look for)
    au lieu de, en lugar de, statt, вместо, 不要使用, 不要创建, 而不是`)})(?:\s+(?:an?|the|any|in|root|separate|top-level))*${MARKS}$`,
);

const MAKES = pattern(
  anyOf(`
    creates?, created, creating, generates?, generated, writes?, written, saves?, saved, outputs?, produces?, emits?, builds? to, stored
    cop(?:y|ied) .* to, add an?, new, called, named, créer?, crear?, criar?, erstellen?, созда\\p{L}+, 创建, 生成, 作成, 생성`) +
    upTo(4),
);
const SAYS_MADE = finderOf(
  '(?:auto-?)?generated, (?:git-?)?ignored, untracked, at runtime, optional, planned, (?:to|will) be (?:created|generated|written)',
);
const GIVES_EXAMPLE = finderOf(`
  e\\.g\\.?, examples?, for instance, such as, like, suggested, par exemple, por ejemplo, por exemplo, z\\. ?B\\.?, например
  例如, 比如, 示例, 例えば, 예시, 예를 들어`);

/** What stands under such a heading tells of the past. */
export const PAST_TITLE = pattern(
  `^\\P{L}*${anyOf('removed, deleted, change ?log, recent changes, (?:version|change) history')}`,
);

/** What stands under such a heading, or after such a lead-in, shows a form and claims nothing of the project. */
export const EXAMPLE_TITLE = finderOf(
  'examples?, templates?, proposed, planned, suggested, recommended, future, 示例, 예시',
);

const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc)[.!?;]\s|[。；]/;
const REACH = 300;

/** What a line says of the name that stands between two of its offsets. One that is `absent` is known not to exist. */
export function cueAround(line: string, from: number, to: number): 'absent' | 'made' | 'example' | undefined {
  const before = line
    .slice(Math.max(0, from - REACH), from)
    .split(SENTENCE_END)
    .at(-1)!;
  const after = line.slice(to, to + REACH).split(SENTENCE_END, 1)[0]!;
  if (DENIES.test(before) || TELLS_OF_LOSS.test(`${before}it${after}`)) return 'absent';
  // Other names are left out, so that `examples/` is no cue.
  const words = (text: string) => text.replace(/`[^`]*`|\S*\/\S*/g, 'it');
  if (MAKES.test(words(before)) || SAYS_MADE.test(words(before + after))) return 'made';
  return GIVES_EXAMPLE.test(words(before)) ? 'example' : undefined;
}
