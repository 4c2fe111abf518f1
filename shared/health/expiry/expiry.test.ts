import { expect, test } from 'vitest';
import { deadlineOf } from './expiry';

// A Wednesday.
const written = new Date('2026-03-04T10:00:00Z');
const lines = (table) => table.trim().split('\n');

test.each(
  lines(`
2026-05-06 On leave until 2026-05-06.
2026-05-06 The grant report is due on Wednesday, 6th of May 2026.
2026-09-05 Trial licence expires Sep. 5th, 2026.
2026-04-11 Deadline: 11-April-2026
2026-06-05 Frozen through 06/05/2026.
2026-10-22 Submit the form by 22.10.2026.
2026-05-31 Using the loaner board until May 2026.
2026-06-30 Hiring is paused until the end of Q2 2026.
2026-12-31 The lease runs through 2026.
2026-07-14 Out of office from 1 July to 14 July 2026.
2026-07-14 Away 3–14 July 2026.
2026-08-01 Must renew the certificate before 1 August 2026.
2026-08-01 No deploys before the audit finishes on August 1, 2026.
2026-04-02 The talk is scheduled for 2 April 2026.
2026-04-02 Abstract deadline for the spring meeting is 2 April 2026.
2027-01-31 Was due 1 March 2026; extended to 31 January 2027.
2026-08-21 Office is closed for renovation 3–21 August 2026.
2026-08-31 The intern is with us June–August 2026.
2026-10-01 Workaround for the vendor bug, remove after 1 Oct 2026.
2026-10-12 Conference talk on 12 October 2026, slides still to do.
2026-05-31 The discount code stops working on 31 May 2026.
2026-04-03 Blocked until April 3.
2027-01-10 Hold the release until 10 Oct, or until Jan 10 2027 at worst.
2026-03-06 Working from home until Friday.
2026-03-08 On call this week.
2026-03-18 Skip the slow suite for the next two weeks.
2026-03-05 The demo is tomorrow.
2026-03-31 Budget is frozen until the end of the month.
2026-05-01 The submission cutoff is 1 May 2026.
2026-05-01 The licence has an expiry date of 1 May 2026.
2026-05-01 Use \`npm ci\` until 1 May 2026.
2026-04-30 报告截止日期是2026年4月30日。
2026-04-30 2026年4月30日まで在宅勤務。
`).map((line) => [line.slice(11), line.slice(0, 10)]),
)('%s holds until %s', (text, day) => {
  expect(deadlineOf(text, written)?.day).toBe(day);
});

test.each(
  lines(`
Joined the lab on 2019-09-01.
Worked at the observatory until June 2021.
Sales figures from January to March 2026 are in the shared sheet.
The workshop on 4 March 2025 convinced us to drop it.
Until March 2024 we used Jenkins.
The outage on 3 May 2025 is why retries are capped.
Rows created before 2024-01-01 have no tenant id.
Has used Vim since 2009.
Taxes are due every year by 31 January.
Pin the API version to 2023-10-16.
2025-11-02: chose SQLite for the cache.
List next month's spring tides at the foot.
End the report with the plan for next week's work.
Born 12 April 1990.
Retry until 2048 bytes are read.
Never say "tomorrow" in a note.
The model was released by Acme in May 2024.
You may 3D print the case.
Valid until 31 February 2026.
The report uses a cutoff of 2026-01-15.
Currently filtering on a cut-off date of 15 January 2026.
Knowledge cutoff: January 2025.
2026-01-15 is the cutoff for the old price list.
The training data goes up to April 2024.
The dataset ends on 2025-12-31.
Backtests use an end date of 2025-06-30.
Set the default due date to 2026-01-01.
Run the export with --until 2026-01-15.
List them with \`git log until 2026-01-15\`.
Write it out in full, for example due 3 May 2026.
2024年3月之前的数据没有时区。
`),
)('%s has no deadline', (text) => {
  expect(deadlineOf(text, written)).toBeNull();
});

test.each([
  ['Is allergic to penicillin, and is in Lisbon until 3 May 2026.', 'until 3 May 2026'],
  ['İpek  is in İzmir\n  Until the end of\n  May 2026.', 'Until the end of\n  May 2026'],
  ['🥾 Workaround, remove after 1 Oct 2026.', 'remove after 1 Oct 2026'],
  ['2026年4月30日まで在宅勤務。', '2026年4月30日まで'],
  ['On call this week.', 'this week'],
])('the words at fault in %j are %j', (text, quote) => {
  expect(deadlineOf(text, written).quote).toBe(quote);
});
