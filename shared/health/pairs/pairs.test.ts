import { expect, test } from 'vitest';
import { claimOf } from './claim';
import { findPairs } from './pairs';
import { nearestTo, packSignatures, signatureOf } from './signature';

const place = (text, file = 'AGENTS.md', ...headings) => ({ file, text, headings });
const kindOf = (a, b) => findPairs([a, b])[0]?.kind ?? 'none';
const cases = (table) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split(' | '));

const bothWays = (a, b) => [kindOf(place(a), place(b, 'me.md')), kindOf(place(b), place(a, 'me.md'))];

test.each(
  cases(`
Never commit secrets to the repo. | Do not commit credentials to the repository!
Always run \`terraform plan\` before applying. | Before you apply anything, run \`terraform plan\` first; we lost a subnet once.
Never deploy without asking. | Ask before deploying.
Time out requests after 60 seconds. | Requests time out after 1 minute.
Use pnpm. | Use pnpm, not npm.
Set a random seed in every experiment. | Every experiment sets a random seed, otherwise the runs cannot be compared and reviewers complain.
Pin container images by digest. | Container images should always be referenced by their digest, never by a floating tag.
Never overwrite the raw data files. | Raw data files are read-only: don't overwrite them, write cleaned copies to \`derived/\`.
Keep answers short. | Prefers concise replies.
Wrap errors with context. | Wrap errors with context, using \`%w\` so that callers can unwrap them.
Keep replies short. | Don't write long replies.
Run the pre-release checks. | Run the prerelease checks
Measure before tuning. | Measure before tuning: take a trace on real hardware and attach it to the ticket.
Containers must not run as root. | Run containers as non-root.
Pupil names never appear in shared documents. | Keep the names of students out of any document that is shared.
Give page numbers with quotations. | Whenever you quote a source, include the page number.
Is allergic to shellfish. | Has a shellfish allergy.
Figures are exported as vector PDFs. | **Figures:** export them as vector PDF, since the journal rejects bitmaps.
Avoid heap allocation in interrupt handlers. | No heap allocation inside an interrupt handler, ever.
Commit messages use the imperative mood. | Write commit messages in the imperative ("Add", not "Added").
提交代码之前必须运行测试。 | 提交前先跑测试，不要跳过。
コミットの前に必ずテストを実行する。 | コミット前にテストを実行すること
Пиши коротко и по делу. | пиши коротко и по делу
`),
)('%s repeats %s', (a, b) => expect(bothWays(a, b)).toEqual(['duplicate', 'duplicate']));

test.each(
  cases(`
Use npm. | Use pnpm.
Install packages with yarn, never npm. | Install packages with pnpm, never yarn.
Use yarn, not npm. | Use pnpm, not npm.
Keep functions under 40 lines. | Functions may be up to 100 lines long, splitting them further just scatters the logic.
Opening braces go on the same line. | Opening braces go on a new line.
Prefers long, detailed explanations. | Prefers short explanations.
Use allow-lists for egress. | Use deny-lists for egress.
Write unit tests with Jest. | Vitest is the test runner for unit tests.
Provision infrastructure with Terraform. | **Infra:** all infrastructure is provisioned with Pulumi now. The state files kept drifting.
References are managed in Zotero. | Keeps all references in Mendeley, with the PDFs attached.
Format code with Fmtly. | Format code with Tidyo.
Send the newsletter on Sunday. | The newsletter goes out on Wednesdays.
Rotate keys every 90 days. | Keys are rotated monthly.
We target Java 17. | The Java version is 21.
New buckets are encrypted. | New buckets are unencrypted.
Warnings are fatal in CI. | Warnings are non-fatal in CI.
Bugs are tracked in Trello. | File bugs in Buglio.
Use Jest for unit tests. | Unit tests are written with Vitest now, since the whole team already knows it.
Run physics at 120 Hz. | Physics runs at 60 Hz.
Lives in Lisbon. | Lives in Porto.
Editor: Helix | Editor: Zed
The default branch is \`main\`. | The default branch is \`trunk\`.
Write scripts in Python. | Write scripts in Rust.
Indent with tabs. | Indent with spaces.
Prefer rebase over merge. | Prefer merge over rebase.
Coverage must be at least 80%. | Test coverage must be at least 95%, the auditors asked for it.
Use Python 3.11. | Use Python 3.12.
Standup is at 9am. | Standup is at 10:30.
Keep backups for two weeks. | Keep backups for 30 days.
Keep answers short. | Give detailed answers.
Deploys are triggered manually. | Deploys are triggered automatically.
Use emoji in commit messages. | No emoji in commit messages.
Add docstrings to private functions. | Don't add docstrings to private functions, they go stale.
Always use the Oxford comma. | Avoid the serial comma.
Never push without asking. | Push without asking.
Telemetry is enabled in release builds. | Telemetry is disabled in release builds.
Releases go out on Tuesdays. | Releases go out on Thursdays.
回复要简洁。 | 回复要详细。
提交信息里使用表情。 | 提交信息里不要使用表情。
`),
)('%s contradicts %s', (a, b) => expect(bothWays(a, b)).toEqual(['contradiction', 'contradiction']));

test.each(
  cases(`
Use pnpm. | Never use yarn.
Use Python 3.11. | Use Python 3.11.4 for the legacy importer only.
Run the linter before each commit. | Run the tests before each commit.
Indent Go files with tabs. | Indent YAML files with spaces.
Python files use 4 spaces. | Kotlin files use 4 spaces.
The iOS minimum version is 16. | The Android minimum version is 26.
Never use \`any\`. | In tests, \`any\` is fine.
Don't log request bodies. | Exception: log request bodies in the sandbox.
Use Jest for unit tests. | Use Playwright for browser tests.
Use Postgres for orders. | Use SQLite for the local cache.
Page me for sev1 incidents. | Don't page me for sev3 incidents.
Never commit binaries. | The vendor bootloader \`boot.bin\` is the one binary that is committed, as we have no source.
Never push directly to main. | Typo fixes in the README can be pushed directly to main.
Reply to editors within a day. | Reply to readers within a week.
Don't use npm to install packages. | Use pnpm to install packages.
Harbour Books is my main client. | It raises invoices for Harbour Books' trade customers.
Squash the day into one commit. | Keep every commit to one change.
Alice prefers tea. | Bob prefers coffee.
Never restart a database by hand. | Restarting the staging database by hand is fine.
Public functions need doc comments. | Private functions don't need doc comments.
Never delete the release changelog. | Keep the release changelog.
Translates from Polish. | Does not translate into Polish.
Year 7 essays are marked out of 20. | Year 11 essays are marked out of 40.
Knows Python. | Knows Rust.
Pull requests need at least 2 reviewers. | Pull requests need at most 4 reviewers.
Slides use a dark background. | Handouts use a light background.
Staging alerts go to Slack. | Production alerts go to PagerDuty.
Staging deploys are automatic. | Production deploys are manual.
Step 1 is the backup. | Step 2 is the backup check.
Abstracts stay under 250 words. | Cover letters stay under 400 words.
Write to students informally. | Write to funders formally.
Use C++. | Use C++ exceptions sparingly in the renderer module.
单元测试用中文命名。 | 接口文档用英文写。
For example: | For example:
`),
)('%s is unrelated to %s', (a, b) => expect(bothWays(a, b)).toEqual(['none', 'none']));

test('two projects, two clients and two languages may differ', () => {
  const [a, b] = ['Max line length is 88.', 'Max line length is 120.'];
  expect(kindOf(place(a, 'projects/one/notes.md'), place(b, 'projects/one/runbook.md'))).toBe('contradiction');
  expect(kindOf(place(a, 'projects/one/notes.md'), place(b, 'projects/two/notes.md'))).toBe('none');
  expect(kindOf(place(a, 'CLAUDE.md'), place(b, 'GEMINI.md'))).toBe('none');
  for (const other of ['Java', 'Go'])
    expect(kindOf(place(a, 'AGENTS.md', 'Python'), place(b, 'AGENTS.md', other))).toBe('none');
  expect(kindOf(place(a, 'AGENTS.md', 'Writing a skill'), place(b, 'AGENTS.md', 'Writing a plugin'))).toBe('none');
  expect(kindOf(place(a), place('Max line length is 120 here.', 'projects/one/notes.md'))).toBe('none');
});

test('never quotes a secret in its reason', () => {
  const [{ kind, why }] = findPairs([
    place('The wifi password is `hunter22`.'),
    place('The wifi password is `hunter33`.'),
  ]);
  expect(kind).toBe('contradiction');
  expect(why).not.toContain('hunter');
});

test('says why', () => {
  expect(findPairs([place('Use npm.'), place('Use pnpm.')])[0].why).toBe('one chooses “npm” and the other “pnpm”');
});

test('finds one pair among thousands of templated entries, by index and by scan', () => {
  const filler = Array.from({ length: 3000 }, (_, n) => place(`Service s${n} listens on port ${n + 1000}.`));
  const entries = [place('Sign release tags.'), ...filler, place('Never sign release tags.')];
  expect(findPairs(entries)).toMatchObject([{ kind: 'contradiction', a: 0, b: 3001 }]);
  const packed = packSignatures(entries.map(({ text }) => signatureOf(claimOf(text))));
  expect(nearestTo(signatureOf(claimOf('Release tags get signed')), [packed], 2)).toMatchObject([
    { position: 0 },
    { position: 3001 },
  ]);
});

test('compares very long lines by their wording', () => {
  for (const unit of ['a', '1.', '字', ', ']) {
    const text = `Note ${unit.repeat(130_000)}`;
    expect(kindOf(place(text), place(text))).toBe('duplicate');
  }
});
