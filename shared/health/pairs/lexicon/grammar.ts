const words = (list: string) => list.trim().split(/\s+/);

/** Words that say nothing of an entry's subject. */
export const EMPTY = words(`
a an the this that these those it its it's i i'm i've i'd i'll me my mine myself we we're our us you you're your yourself he she she's he's her his him they them their there
is are am be been being was were has have had do does did done will would shall should must can could may might need needs ought
to of in on at for from by with as into onto via per about around through across within up out so than then also too just still
and or but nor if when whenever while where which who what how whether because since once during under over
all any every each both some such other another own same very really quite always ever usually generally typically please etc e.g i.e eg ie vs
use used uses using prefer prefers preferred preference want wants wanted like likes love loves favor favors favorite keep keeps kept make_sure ensure remember try
get gets got getting go goes went going stay stays stick put puts let lets take takes give gives given come comes
write writes written wrote writing fine ok okay allowed allow allows acceptable welcome permitted enable enabled include includes included including
user owner agent agents assistant thing things anything everything something anyone everyone way one ones only now currently here everywhere anywhere
feel_free bother bothers belong belongs gonna simply even possible whatever whoever throughout upon either
mid much sure said says say says noted note_that important rule max maximum min minimum limit cap capped most least exceed more less fewer longer_than
的 了 着 是 在 和 与 或 跟 找 给 把 被 对 从 到 为 于 就 都 也 还 要 会 能 可以 请 我 你 他 她 们 自己 这 那 个 一个 些 任何 所有 每 必须 需要 应该 一定 一律 总是 始终 统一
使用 用 采用 喜欢 偏好 希望 用户 进行 时 时候 的话 如果 里 中 上 写 直接 尽量 保持 记得 务必 最多 至少 超过 以内 使 必
`);

/** Words that hint at a subject and count for little. */
export const SLIGHT = words(`
new old work make made run code file project repository change time default standard good best better set setting change tool manage handle
first before after start need item part point case kind style mode day lot bit full whole single actual real proper properly instead rather
directly straight current existing main primary session task stuff look see know help end line text word number system support add create
today regular normal simple clear clean mean happen turn hold call follow apply base target
`);

/** Verbs that only tie a thing to its place or its tool. One of them can stand for another. */
export const TIES = words('live store track host hold provide treat leave appear contain sit record reach come');

/** Verbs that a rewording often drops: "Send the digest on Monday" and "The digest goes out on Monday". */
export const DROPPED = words('send build create draw schedule report show suggest offer mention export serve');

/** Words that name what a number measures. Left over beside two numbers, they make no other subject. */
export const MEASURES = words(`
version length long last size count total rate interval frequency period duration value level amount threshold budget
fixed required raise lower increase reduce update allow tall wide deep average mean
`);

/** To forbid one of these is to ask for its object: "Never delete the changelog". */
export const UNDOING = words('break lose delete drop ignore hide neglect bypass overwrite');

/** Negate the whole phrase that holds them. */
export const BANS = new Set(
  words(`
never don't dont doesn't didn't won't can't cannot shouldn't mustn't isn't aren't wasn't weren't needn't wouldn't haven't hasn't
avoid avoids avoided forbid forbidden banned ban prohibited disallowed discouraged dislike dislikes hate hates refuse stop stopped skip skips omit omitted
disallow forbids prohibit refrain unwanted unacceptable disable disabled exclude excluded forget unnecessary off_limits nobody nothing none
不要 不 别 禁止 不能 不得 不许 不准 不用 无需 不必 避免 严禁 切勿 勿 没有 讨厌 关闭 禁用 ない ません 않 금지
`),
);

/** Negate what follows them, or the whole phrase when they follow a verb such as "is". */
export const DENIALS = new Set(words('no not neither without instead_of rather_than 而不是 而非'));

export const AUXILIARIES = new Set(
  words('is are am was were be do does did should must can may will would could need has have'),
);

/** Open a phrase that says where or when a rule holds. */
export const SCOPE_WORDS = new Set(words('in for on when whenever if during within inside at under with while'));

/** Stand before the value that a rule chooses. */
export const VALUE_WORDS = new Set(
  words(
    'use uses using prefer prefers with in is are to via through on from at by as be called named : 用 使用 是 在 采用',
  ),
);

/** The number after one of these names a thing and is no amount. */
export const NUMBERED = new Set(
  words(
    '# step phase stage issue ticket pr item rule note entry adr day week sprint chapter section table figure row task option case number part episode rfc bug fact lesson tier p year grade rev revision room floor service',
  ),
);

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...words('two three four five six seven eight nine ten eleven twelve').map(
    (word, index) => [word, index + 2] as const,
  ),
  ...Object.entries({
    thirteen: 13,
    fourteen: 14,
    fifteen: 15,
    sixteen: 16,
    eighteen: 18,
    eighty: 80,
    twenty: 20,
    thirty: 30,
    forty: 40,
    fifty: 50,
    sixty: 60,
    ninety: 90,
    twice: 2,
  }),
]);

const units = (dimension: string, sizes: Record<string, number>) =>
  Object.entries(sizes).flatMap(([names, size]) => words(names).map((name) => [name, { dimension, size }] as const));

/** Seconds between the times that a word such as "weekly" means. */
export const PERIODS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    hourly: 1 / 24,
    daily: 1,
    nightly: 1,
    weekly: 7,
    fortnightly: 14,
    monthly: 30,
    quarterly: 90,
    yearly: 360,
    annually: 360,
  }).map(([word, days]) => [word, days * 86_400]),
);

/** Amounts in one dimension are compared after conversion, so "60 s" and "1 minute" agree. */
export const UNITS: ReadonlyMap<string, { readonly dimension: string; readonly size: number }> = new Map([
  ...units('time', {
    'ms millisecond milliseconds 毫秒': 0.001,
    's sec secs second seconds 秒': 1,
    'min mins minute minutes 分钟': 60,
    'h hr hrs hour hours 小时': 3600,
    'd day days 天': 86_400,
    'week weeks 周': 604_800,
    'month months 个月': 2_592_000,
    'year years': 31_104_000,
  }),
  ...units('size', { 'byte bytes': 1, 'kb kib': 1024, 'mb mib': 1024 ** 2, 'gb gib': 1024 ** 3, 'tb tib': 1024 ** 4 }),
  ...units('frequency', { hz: 1, khz: 1e3, mhz: 1e6, ghz: 1e9 }),
  ...units('distance', { mm: 1, cm: 10, 'metre metres meter meters': 1000, km: 1e6 }),
  ...units('mass', { mg: 1, 'g gram grams': 1000, 'kg kilo kilos': 1e6 }),
  ...units('share', { '% percent': 1 }),
  ...units('', { k: 1000 }),
]);
