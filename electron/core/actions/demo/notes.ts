/**
 * The files as their owner wrote them by hand, before review began. A number at the start of a line says how many days
 * ago the line was added; the other lines are as old as the file. `{-90}` stands for the date 90 days ago.
 */
export interface Notes {
  readonly file: string;
  readonly daysAgo: number;
  readonly text: string;
}

export const HERMES_FILE = 'clients/hermes/desktop/USER.md';

export const notes: readonly Notes[] = [
  {
    file: 'AGENTS.md',
    daysAgo: 730,
    text: `# Standing instructions

## Before you start

- Read the project's notes under \`projects/\` before changing its code.
- Ask one clear question when the request could mean two things.
@688 - Say which files you expect to touch.
@560 - Look for an existing helper before you write a new one.
@485 - Read the failing output before guessing at a cause.

## Code

- Write TypeScript in strict mode.
- Keep each commit to one change.
@655 - Name things with whole words.
@590 - Add a failing test before you fix a bug.
@470 - Leave generated files alone and change their source.
@455 - Ask before adding a dependency.
@440 - In billing-api, run the migrations before the tests.

## Safety

- Never push to main without asking.
@688 - Keep keys and tokens out of notes, logs and commits.
@520 - Take a database backup before any migration.
@485 - Use made-up customers in examples.
@440 - Try a destructive command with its dry-run flag first.

## When you finish

- Report what you ran and what you did not.
@620 - List anything that you left half done.
@440 - Propose a memory only if it will still matter next month.

@520 ## Writing

@520 - Follow my voice for anything that goes out under my name.
@520 - A commit message says why.
@470 - Comments give reasons that the code cannot show.
`,
  },
  {
    file: 'personal/about-me.md',
    daysAgo: 730,
    text: `# About me

## Life

- I am Imogen Vale, a freelance developer in Falmouth.
- I swim in the sea most mornings and write about it.
@655 - My working day runs from ten to six, UK time.
@470 - I am away sailing until {-440}, so expect slow replies.
@455 - I crew the harbour gig on Wednesday evenings.

## Work

- Harbour Books is my main client.
@688 - I know Postgres well and need no introduction to it.
@560 - I am new to Rust, so explain ownership when it comes up.
@520 - I bill by the half day.
@485 - Before going freelance I spent six years on library catalogues.

## Machines

- The laptop runs macOS.
@620 - The desktop runs Debian and does the long jobs.
@560 - Both back up to a disk in the airing cupboard.
@455 - The beach hut has no signal, so drafts must work offline.
`,
  },
  {
    file: 'personal/my-voice.md',
    daysAgo: 712,
    text: `# My voice

## Sentences

- Write in the active voice.
- Keep sentences reasonably short, and open with some context.
- One idea to a paragraph.
@590 - Vary the rhythm: a long sentence earns a short one.
@520 - Read it aloud, and cut whatever makes you stumble.
@470 - Fragments are fine. Now and then.

## Words

- Use British spelling.
@688 - Call the sea the sea, not the ocean.
@620 - Give temperatures in Celsius and distances in metres.
@560 - Name the bird, the cove and the month.
@455 - Allow one simile a post.
- Prefer the plain word.

## Tone

- Be dry rather than jolly.
@688 - Make jokes at my expense, not the reader's.
@560 - Admit it when I was frightened.
@455 - No exclamation marks.
@455 - Other swimmers get a first initial, unless they have agreed to be named.
@440 - Never tell anyone that cold water will change their life.

## Shape

@655 - A post runs to about nine hundred words.
@590 - Use subheadings only in how-to pieces.
@470 - Put the tide and the water temperature under the title.
@455 - Tell it in the order it happened.
@440 - Three photographs are plenty.

## Endings

@640 - Stop when the story does, without a summary.
@520 - The last line should work on its own.
- End on an honest doubt.
`,
  },
  {
    file: 'personal/working-style.md',
    daysAgo: 700,
    text: `# Working style

## Tools

- Install packages with yarn, never npm.
- I edit in Neovim inside tmux.
@640 - Search with ripgrep.
@560 - Format with Prettier on save.
@520 - Shell scripts are POSIX sh, checked with ShellCheck.
@455 - Diagrams are Mermaid, kept beside the code.

## Reviews

- Show me the diff before you commit.
@688 - Keep pull requests under 400 lines.
@620 - Tell me the risk first, then the fix.
@485 - Keep every commit to one change.
@455 - Attach a screenshot to anything visual.

## Answers

- Lead with the answer.
@655 - Use a table when comparing more than two options.
@520 - Skip the apology when I correct you.
@470 - Say how sure you are.

## Planning

@620 - Fridays are for writing, so plan no releases then.
@560 - Break work into steps that fit in an hour.
@485 - Give estimates as a range.
@440 - Hold all dependency upgrades until {-380}.
`,
  },
  {
    file: 'personal/current-work.md',
    daysAgo: 520,
    text: `# Current work

## Where things stand

- Harbour Books comes first whenever two jobs clash.
- Tide charts are drawn by \`TideChart.astro\`.
@470 - The newsletter has 412 subscribers as of {-470}.
@440 - \`TideChart.astro\` was removed.

## Known faults

- Safari shows the cove map blank in private windows.
@485 - ~~Statements time out for the largest customers~~ RESOLVED

## Recent work

- Set up the staging database.
- Migrated the old posts to Markdown.
@485 - Refactored the invoice exporter into three modules.
@470 - Added a page for each of the nine coves.
@455 - Fixed the broken links in the feed.
`,
  },
  {
    file: 'CLAUDE.md',
    daysAgo: 485,
    text: `# For Claude Code

- Use plan mode for a change that spans several packages.
- Hand long searches to a sub-agent.
@455 - Compact the conversation between tasks, not during one.
`,
  },
  {
    file: 'README.md',
    daysAgo: 730,
    text: `# Imogen's memory

What my agents know about me and my work. It is cloned to \`~/.agents\` on each machine.

## Layout

- \`personal/\` is read in every session.
- \`projects/\` has a folder for each piece of work.
- \`skills/\` holds the routines.
`,
  },
  {
    file: 'projects/website/notes.md',
    daysAgo: 688,
    text: `# Website

## Stack

- The site is built with Astro.
- Posts are Markdown files with a date and a cove in their front matter.
@620 - Tide tables are fetched at build time and cached for a day.
@520 - There is no client-side JavaScript outside the map page.
@485 - Fonts are self-hosted.

## Publishing

- Deploy the site by dragging the build folder into Netlify.
@640 - Drafts stay out of the feed until they have a date.
@520 - Follow [the launch checklist](launch-checklist.md) before a redesign goes live.
@470 - A published address never changes; add a redirect instead.

## Pictures

@688 - Resize photographs to 1,600 pixels wide.
@590 - Strip location data from every photograph.
@455 - Alt text says what the water was doing.
@440 - Originals live on the desktop, outside the repository.

@560 ## Readers

@560 - Most people read on a phone, outdoors, so keep the contrast high.
@520 - There are no comments; replies come by email.
@485 - Count visits without cookies.
@455 - Each cove's page lists parking and the nearest lifeguard.
`,
  },
  {
    file: 'projects/billing-api/notes.md',
    daysAgo: 640,
    text: `# Billing API

## Shape

- It raises invoices for Harbour Books' trade customers.
- The service runs on Node 18.
- Money is stored as whole pence.
@560 - Background jobs go through a Redis queue.
@485 - Invoice numbers have no gaps, by law.

## Stripe

@620 - Webhooks can arrive twice, so handlers must be idempotent.
@590 - Retry a failed webhook 3 times.
@520 - Refunds need the original payment intent.
@455 - The old price IDs stay valid until {-300}.

## Testing

@620 - Tests run against a real Postgres in Docker.
@560 - Freeze the clock in any test that touches VAT periods.
@470 - The fixtures are described in [the seed guide](seed-guide.md).
@455 - Compare invoice PDFs by their text.

## People

@620 - Tomos in accounts signs off changes to the invoice layout.
@440 - Priya is covering for Tomos until {-350}.
@440 - Questions about discounts go to the shop manager.
`,
  },
  {
    file: 'projects/billing-api/runbook.md',
    daysAgo: 560,
    text: `# Billing API runbook

## Release

- Tag the commit, and let the pipeline build the image.
- Run migrations before the new version takes traffic.
@520 - Watch the error rate for ten minutes afterwards.
@455 - Post the changelog in the client's channel.

## Month end

@520 - The statement run starts at two in the morning on the first.
@485 - If it stalls, restart the worker; it picks up where it stopped.
@440 - Send Tomos the totals before nine.

## Rollback

- Redeploy the previous tag.
@470 - Mend a bad migration with a new one.
@455 - Write up what happened the same day.

@485 ## Alerts

@485 - A full disk is usually old PDF exports.
@485 - Slow queries show up on the database dashboard first.
@440 - Only failed payments are worth waking me for.
`,
  },
  {
    file: 'projects/newsletter/notes.md',
    daysAgo: 520,
    text: `# Newsletter

## Sending

- It goes out through Buttondown on the first Sunday of the month.
- Send a test to my own address first.
@455 - Subject lines stay under fifty characters.
@440 - Include a plain-text version.

## Contents

- One swim, one book and one thing I got wrong.
@485 - Link to the full post instead of pasting it.
@455 - List next month's spring tides at the foot.

@470 ## Subscribers

@470 - Sign-up needs a confirmation email.
@470 - Open tracking stays off.
@440 - Remove addresses that bounce twice.
`,
  },
  {
    file: 'skills/personal-context/SKILL.md',
    daysAgo: 620,
    text: `---
name: personal-context
description: How to start, work and end a session with Imogen's shared memory.
---

# Personal context

## Start

- Read the latest checkpoint for the project.
- Check its open loops before beginning anything new.
@560 - Say in one line where we left off.

## Work

- Write a checkpoint after each decision or dead end.
@560 - Record the options that were turned down, with the reason.
@470 - Search the memory before asking something twice.

## End

- Propose what you learned, with the evidence.
@520 - Leave the next action in one sentence.
@455 - Close the loops that are done.
`,
  },
  {
    file: 'skills/blog-coauthoring/SKILL.md',
    daysAgo: 590,
    text: `---
name: blog-coauthoring
description: Turn Imogen's swim notes into a post in her own voice.
---

# Blog co-authoring

## Gather

- Ask for the voice memo and the photographs.
- Look up that day's tide and wind.
@520 - Find the one moment that the post is about.
@470 - Check whether the cove has had a post before.

## Draft

- Offer three openings, and wait for a choice.
- Keep her phrases from the memo word for word.
@560 - Mark every guess in square brackets.
@455 - Draft the title last.

## Check

- Verify each place name against the chart.
@485 - Flag any safety advice for her to confirm.
@440 - Cut a tenth of the words.
@440 - Open every link once.
`,
  },
  {
    file: HERMES_FILE,
    daysAgo: 455,
    text: [
      'Imogen is a freelance developer in Falmouth who swims every morning.',
      'Prefers short replies on her phone, with no tables.',
      'Wants the tide times at seven each day.',
      'Vegetarian; dislikes coriander.',
      'Her sister Bryony lives in Leeds and rings on Sundays.',
      'Reminders should come the evening before, not on the day.',
      'Likes her replies short on the phone, with no tables.',
      'Training for the harbour swim until {-120}.',
      'Keeps receipts in ~/Documents/accounts/receipts, one folder a tax year.',
      'Takes the train rather than flying within Britain, and books a forward-facing seat.',
      'The boiler is serviced each October by the firm in Penryn that fitted it.',
      'Library books are renewed at https://library.example.org/account every third week.',
      'Reads novels on paper and everything else on a screen.',
      'Do not suggest meetings before ten.',
      'The allotment rent is due in spring; plot 14, paid by bank transfer to the parish council.',
      'Her wetsuit is a 4/3 in medium tall, and the cuff was patched last winter.',
      'Invoices go out on the last working day, from the template in ~/Documents/accounts/invoice.ods.',
      'Learning Cornish, and enjoys a word of the day.',
      'Asks for one recommendation, not a list of choices.',
    ].join('\n§\n'),
  },
];

/** What the hand-made commits were called, taken in turn. */
export const commitSubjects = [
  'Add what I keep repeating',
  'Notes from this week',
  'Write down what went wrong',
  'More notes',
  'Tidy up after a long session',
];
