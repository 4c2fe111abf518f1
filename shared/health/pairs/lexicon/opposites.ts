/**
 * Things that are as often the subject of a rule ("Python files…") as its value ("…in Python"). They conflict only
 * as values, and as subjects or in headings they set two rules apart. The notation is that of `RIVALS`.
 */
export const SETTINGS = `
language: python, javascript/js, typescript/ts, rust, golang, java, kotlin, swift, ruby, php, c++/cpp, c#, scala, elixir, haskell, dart, lua, perl, julia, zig, sql, css, html, objective c, gdscript
format file: json, yaml/yml, toml, xml, csv, parquet, avro, protobuf, ini
format image: png, jpeg/jpg, webp, avif, svg, pdf, tiff
system: macos/mac/osx, windows, linux, ubuntu, debian, fedora, nixos, ios, android
language: english/英文/英语/英語, chinese/mandarin/中文/汉语, japanese/日文/日语/日本語, korean/韩语, german/德语, french/法语, spanish/西班牙语, portuguese, italian, dutch, russian, polish, swedish, norwegian, danish, finnish, turkish, arabic, hindi, ukrainian, czech, greek, hebrew
day: monday/周一/星期一/月曜日, tuesday/周二/星期二/火曜日, wednesday/周三/星期三/水曜日, thursday/周四/星期四/木曜日, friday/周五/星期五/金曜日, saturday/周六/星期六/土曜日, sunday/周日/星期日/日曜日
time: morning/上午/早上, afternoon/下午, evening/晚上, night/overnight/夜里
time zone: utc/gmt, local time, cet/central european, est/eastern time, pst/pacific time, jst, ist
currency: usd/dollar, eur/euro, gbp, yen/jpy, rmb/cny
environment: production/prod/生产, staging, development/dev/开发环境
side: frontend/front end/前端, backend/back end/后端
color: red, green, blue, yellow, purple, orange
drink: tea, coffee
branch: main, master, trunk, develop
protocol: ssh, https
`;

/** Opposites and other ends of one scale, in the same notation. */
export const OPPOSITES = `
theme mode: dark/深色/暗色/ダーク, light/浅色/亮色/ライト
case: uppercase/upper case/all caps/capitals/大写, lowercase/lower case/小写
length: short/brief/concise/terse/succinct/shorter/简短/简洁/簡潔, long/long winded/wordy/rambling/detailed/verbose/lengthy/longer/thorough/elaborate/exhaustive/详细/詳細
tone: formal/正式, informal/casual/chatty/conversational/随意/口语
tone: blunt/harsh/frank, gentle/diplomatic/soft/tactful
size: small/smaller/tiny/little, large/big/larger/bigger/huge
level: high/higher, low/lower
speed: fast/quick/faster, slow/slower
order: before/prior to/ahead of/之前/以前/先, after/afterwards/之后/以后
order: first, last
order sort: ascending/oldest first/chronological/升序, descending/newest first/降序
place: top/beginning, bottom
place: above, below
side: left, right
place: inside, outside
visibility: public/公开, private/私有
need: required/mandatory/compulsory/必填, optional/可选
way: manual/manually/by hand/手动/手動, automatic/automatically/auto/automated/自动/自動
way: sync/synchronous/synchronously/同步, async/asynchronous/asynchronously/异步
way: sequential/sequentially/serial/serially/one at a time/串行, parallel/concurrently/concurrent/并行
path: absolute/绝对, relative/相对
way: explicit/explicitly, implicit/implicitly/inferred
way: strict/strictly, loose/lenient/relaxed/lax
way: mutable, immutable
way: static/statically, dynamic/dynamically
way: eager/eagerly, lazy/lazily
place: local/locally/本地, remote/remotely/远程, global/globally/全局
place: internal, external
state: online, offline
time: early/earlier, late/later
time: weekday, weekend
how often: hourly, daily/nightly, weekly, fortnightly/biweekly, monthly, quarterly, yearly/annually
number: singular, plural
layout: horizontal/horizontally, vertical/vertically
layout: portrait, landscape
structure: flat, nested
version: pinned/exact, floating/caret
version: stable/lts, beta/nightly build/bleeding edge
export: named export, default export
component: class component, function component/functional component
list format: bullet/bullet point/bulleted, prose/paragraph
font: serif, sans serif/sans
level: beginner/novice, expert/advanced
change: increase/raise, decrease/reduce
way: together/combined, separate/separately/apart
place: client side, server side
order: little endian, big endian
way: quiet/silent, loud/noisy
repository: monorepo, polyrepo
place: same line, new line/next line/own line/newline
how much: liberally/generously/freely/heavily/often/frequently, sparingly/rarely/seldom
list: allowlist/allow list/whitelist, denylist/deny list/blocklist/blacklist
default: opt in, opt out
way: optimistic, pessimistic
way: centralized, decentralized/distributed
edge: rounded, square/sharp
layout: compact/dense, spacious/roomy
level: junior, senior
hand: left handed, right handed
direction: forward, backward
state: open/opened, closed
state: expanded, collapsed
visibility: show/visible, hide/hidden
verdict: accept/approve, reject/decline/deny
name: anonymous, signed
time: permanent/permanently, temporary/temporarily
time: immediately/right away/straight away, deferred/delayed
way: stateful, stateless
way: shallow, deep
way: narrow, wide/broad
way: thin, thick
way: cheap/cheapest, expensive
way: warm, cold/cool
way: simple, complex/complicated
way: inclusive, exclusive
way: shared, dedicated
way: active, passive
way: inbound/incoming, outbound/outgoing
way: upstream, downstream
way: prefix/prepend, suffix/append
way: leading, trailing
way: lossy, lossless
way: wired, wireless
way: indoor/indoors, outdoor/outdoors
way: clockwise, anticlockwise/counterclockwise
way: gross, net
way: mono, stereo
way: fullscreen/full screen, windowed
way: self hosted/on premises/on prem, cloud hosted/saas
access: read only/readonly, writable/writeable/read write
place: in person/on site, remote
seat: aisle, window seat
tone: serious/sober, playful/lighthearted/humorous
round: round up/rounded up, round down/rounded down
align: left aligned/ragged right, justified, centered/centred
script: simplified/简体, traditional/繁体
`;
