import { isNegatedAt } from './terms';

/** Something that people commonly keep asking of agents, in words that differ every time. */
export interface Theme {
  /** Part of a lesson's id, so it must never change. It also names a routine's skill. */
  readonly key: string;
  readonly kind: 'rule' | 'routine';
  /** The suggested wording. */
  readonly text: string;
  /** Counts unless it is negated: "don't add tests" asks for none. */
  readonly asks?: string;
  /** Counts either way: "is this duplicated?" and "don't duplicate it" ask for the same. */
  readonly raises?: string;
  /** With these words the sentence is about something else. */
  readonly unless?: string;
  /** Nobody says this unless the agent has overstepped, so once is enough. */
  readonly isRebuke?: true;
}

/** Patterns are for plain sentences and start at a word. `~` stands for a few words, and a capital name for one of these. */
const PARTS: Readonly<Record<string, string>> = {
  DONT: '(?:dont|do not|never|stop|no need to|shouldnt|should not|no more|avoid)',
  DROP: '(?:remove|delete|drop|get rid of|clean ?up|strip)',
  PR: '(?:prs?|pull requests?|mrs?|merge requests?)\\b',
  TESTS: '(?:tests?|specs)\\b(?! (?:repo|server|env|data|account|user))',
  CHECKS: '(?:tests|test suite|lint\\w*|fmt|formatter|type ?checks?|clippy|checks)\\b',
  MAIN: '(?:origin/)?(?:main|master|develop|trunk)\\b',
  DOCS: '(?:docs?|documentation|readme)\\b',
  NOTES: '(?:claude|agents|gemini|copilot-instructions)\\.md',
};

type Patterns = Pick<Theme, 'asks' | 'raises' | 'unless' | 'isRebuke'>;
const of = (kind: Theme['kind']) => (key: string, text: string, patterns: Patterns) => ({
  key,
  kind,
  text,
  ...patterns,
});
const [rule, routine] = [of('rule'), of('routine')];

export const THEMES: readonly Theme[] = [
  rule('add-tests', 'Add tests with every change, without being asked.', {
    asks: '(?:add|adding|write|create|include|need|needs) (?:\\S+ ){0,4}TESTS|(?:do|does) \\S+ (?:\\S+ )?ha(?:ve|s) (?:\\S+ ){0,3}TESTS|(?:are|is) there (?:\\S+ ){0,2}TESTS|test coverage|covered by~TESTS',
  }),
  rule('tests-first', 'Write a failing test first, then the code that makes it pass.', {
    asks: 'tdd\\b|test.driven|red.green|TESTS first|first (?:write|add|create|craft|set ?up) (?:\\S+ ){0,3}TESTS|(?:write|add|create|with) a failing test|TESTS~(?:should fail|to reproduce|that reproduces)',
  }),
  rule('useful-tests', 'Keep tests useful: test real behaviour, and do not duplicate other tests.', {
    raises:
      'TESTS~(?:duplicat|redundant|useful|useless|pointless|meaningful|tautolog|(?:really|actually|just|not) test)|(?:duplicat\\w+|redundant|useless|pointless|useful) (?:\\S+ )?\\w*TESTS',
  }),
  rule('few-mocks', 'Test against the real thing, and avoid mocks.', {
    raises: '(?:DONT|no|without|insteadof|too many) (?:\\S+ )?mock',
  }),
  rule('run-checks', 'Run the tests and the linter before finishing, and fix what fails.', {
    asks: '(?:re-?)?run(?:ning)? (?:\\S+ ){0,3}CHECKS|fix (?:\\S+ ){0,2}(?:tests|lint\\w*|type errors)\\b|CHECKS\\S* (?:\\S+ ){0,2}(?:fail|errors|broken|pass\\b)|failing (?:\\S+ )?CHECKS|(?:run|make) (?:test|lint|check)\\b',
  }),
  rule('no-silencing', 'Fix what a test or linter reports; do not skip, disable or suppress it.', {
    raises:
      '(?:DONT|insteadof|why) (?:\\S+ ){0,3}(?:skip|disabl|suppress|ignor|silenc)\\w*~(?:test|lint|warning|check)|nolint|eslint-disable|ts-ignore|noqa|no-verify',
  }),
  rule('try-it', 'Try the change for real, and verify that it works before saying that it is done.', {
    asks: 'did you (?:actually |even )?(?:test|try|verify|run it)|(?:test|verify|try) (?:it|this|that) (?:yourself|manually|locally|for real|end.to.end)|(?:verify|validate|confirm|check) (?:\\S+ ){0,4}actually work|(?:check|test|verify)~in (?:the|a) browser|take a screenshot',
  }),
  rule('reuse', 'Look for existing code to reuse before writing more, and do not duplicate code.', {
    raises:
      'duplicat(?:ed|ion|ing|es)\\b|duplicate (?:code|logic|func)|DONT duplicate|de-?dup|reinvent|re-?implement|replicating|(?:code|logic) replication|dry\\b(?!.run)|(?:dont we|we) already have (?:an?|some\\w*|code|that|this)\\b',
    asks: 're-?use (?:\\S+ ){0,3}(?:existing|code|logic|helper|function|component|method)|use (?:the|an|our) existing',
    unless: 'TESTS|duplicat\\w+ (?:rows|records|entries|events|messages|requests|keys)',
  }),
  rule('simple', 'Keep the code simple: choose the simplest solution, and do not over-engineer.', {
    raises:
      'over.?(?:engineer|complicat|kill)|too (?:complex|complicated|clever|much code)|yagni|(?:unnecessary|needless) (?:complex|abstraction)',
    asks: 'keep (?:it|this|things) simple|(?:be|it|this|something|a|any) simpler\\b|simplif(?:y|ied)\\b',
  }),
  rule('dead-code', 'Remove code that a change leaves unused.', {
    raises:
      'dead code|(?:is|are) \\S+ (?:\\S+ )?(?:still (?:used|needed|in use)|used any(?:where|more))|do we still (?:need|use)',
    asks: 'DROP~(?:unused|obsolete|leftover|no longer (?:used|needed))|unused (?:code|func|import|var|param|method)',
  }),
  rule('no-compatibility', 'Remove old code outright: no deprecation, legacy fallback or backward compatibility.', {
    raises:
      '(?:DONT|no|without) (?:\\S+ ){0,4}(?:backwards?.?compat|back.?compat|deprecat|legacy)|DROP~(?:backwards?.?compat|legacy (?:code|support|fallback))',
  }),
  rule('compatibility', 'Keep backward compatibility with existing data and callers.', {
    asks: '(?:keep|maintain|preserve|ensure|stay|remain|be|is (?:this|it)) (?:\\S+ )?backwards?.?compat',
  }),
  rule('few-comments', 'Do not add comments that only repeat the code.', {
    raises:
      '(?:DONT (?:add|write|leave|put)\\w*|too many|unnecessary|useless|obvious|redundant|excessive|fewer) (?:\\S+ ){0,2}comments|DROP (?:\\S+ ){0,3}comments?\\b',
  }),
  rule('comments', 'Add a short comment where the reason for the code is not obvious.', {
    asks: '(?:add|leave|put) (?:\\S+ ){0,2}(?:comments?|docstrings?)\\b(?!~(?:PR|issue|ticket))',
  }),
  rule('constants', 'Use named constants, and do not hard-code values.', {
    raises: 'hard.?cod|magic (?:number|string|value)',
    asks: '(?:make|use|extract|into|be) (?:\\S+ ){0,3}(?:constants?|consts?)\\b',
  }),
  rule('types', 'Use precise types, and avoid plain strings, `any` and casts.', {
    raises:
      '(?:DONT use|no|avoid) any(?: types?\\b|[.,!]|$)|as any\\b|type.?safe|(?:strongly|properly) typed|(?:use|using) (?:\\S+ )?typed\\b|typed?,? (?:not|insteadof) (?:a )?string|DONT (?:use|pass) \\S+ as a string',
  }),
  rule('errors', 'Handle errors openly: do not swallow them or fail silently.', {
    raises:
      'swallow|silent(?:ly)? (?:fail|ignor|drop|skip)|fail\\w* (?:silently|loudly|fast)|(?:DONT|why) (?:\\S+ ){0,3}ignor\\w+ (?:\\S+ )?errors?',
  }),
  rule('logging', 'Add logging that shows what happened, so that a fault can be traced.', {
    asks: 'add (?:\\S+ ){0,2}(?:logging|logs|log (?:lines?|statements?))\\b',
  }),
  rule('private-logs', 'Keep secrets and personal data out of logs and commits.', {
    raises:
      '(?:DONT|not) (?:\\S+ )?(?:log|leak|commit|print|expos)\\w*~(?:secret|sensitive|password|credential|api key|user (?:data|content)|pii)|pii\\b',
  }),
  rule('conventions', 'Follow the patterns and conventions that the codebase already has.', {
    asks: '(?:follow|match|use|stick to|consistent with) (?:\\S+ ){0,2}(?:existing|same|our|established|other) (?:\\S+ )?(?:patterns?|conventions?|style)|consistent with (?:the )?(?:rest|other|how)|like (?:we do|the other|the rest)|idiomatic',
  }),
  rule('layers', 'Keep each piece of logic in the module that it belongs to, and specific logic out of shared code.', {
    raises:
      '(?:specific|business) (?:logic|code|stuff)|separation of concerns|(?:shouldnt|should not|doesnt need to) know about|leak\\w* (?:\\S+ ){0,3}into|(?:logic|code|this) (?:\\S+ ){0,3}belongs? (?:in|into|here)\\b',
  }),
  rule('one-by-one', 'Go through findings and questions one at a time.', {
    asks: 'one (?:\\S+ )?at a time|one by one',
  }),
  rule('scratch-files', 'Keep plans, notes and temporary files out of commits.', {
    raises:
      '(?:DONT|not) (?:commit|check in) (?:\\S+ ){0,3}(?:plans?|notes|docs?|temp\\w*|scratch|design)\\b|DROP (?:\\S+ ){0,2}(?:temp\\w*|scratch|debug\\w*) (?:files|scripts|log)',
  }),
  rule('names', 'Choose clear names that say what a thing is.', {
    raises:
      '(?:better|clearer|descriptive|confusing|misleading|bad) nam(?:e|es|ing)\\b|nam(?:e|ing) (?:is|seems|feels) (?:\\S+ ){0,2}(?:confusing|misleading|unclear|bad|off)|DONT abbreviate',
  }),
  rule('small-units', 'Keep functions and files small, and split those that grow too long.', {
    raises:
      '(?:function|file|method|component|class) is (?:\\S+ ){0,2}(?:too (?:long|big|large)|huge)|(?:split|break) (?:\\S+ ){0,3}into (?:smaller|separate|multiple) (?:func|file|method|component|module)',
  }),
  rule('elsewhere', 'After fixing a fault, check the whole codebase for other places that have it.', {
    asks: '(?:check|are there|any|look for|search|find)~(?:(?:other|more) (?:places|instances|occurrences)|anywhere else|elsewhere|similar (?:issues|bugs|problems))|more (?:\\S+ )?like this',
  }),
  rule('root-cause', 'Find and fix the root cause, not a workaround.', {
    raises:
      'root cause|band.?aid|hacky|(?:DONT|no|not|insteadof) (?:\\S+ ){0,2}(?:work.?arounds?|hacks?)\\b|paper\\w* over',
  }),
  rule('look-only', 'When asked to check or explain something, do not change anything yet.', {
    raises:
      'DONT (?:fix|change|edit|modify|implement|touch|write|code|do|make) (?:anything|any (?:code|changes|files)|(?:\\S+ ){0,2}yet)|(?:without|before) (?:doing|making|changing|writing|implementing) any|no (?:code )?changes yet|just (?:answer|asking|a question)',
  }),
  rule('plan-first', 'Propose a plan and wait for agreement before implementing it.', {
    asks: '(?:plan|discuss|propose|brainstorm|suggestions|options)(?: \\S+){0,3} (?:first|before)\\b|(?:make|write|create|come up with|give me|show me|draft) (?:a|an|the|your) (?:\\S+ )?plan\\b',
  }),
  rule('ask', 'Ask questions when something is unclear, and do not assume.', {
    asks: 'ask (?:me )?(?:\\S+ ){0,2}questions|ask me (?:first|if|before|when)|interview me|check with me',
  }),
  rule('no-guessing', 'Do not guess: read the code or the documentation, and verify.', {
    raises:
      'DONT (?:just )?(?:guess|assum|speculat|make (?:things|stuff|it) up)|(?:are you|youre) (?:just )?guessing|hallucinat|made (?:that|this|it) up',
  }),
  rule('look-up', 'Look up the official documentation or search the web before choosing an approach.', {
    asks: '(?:search|check|look) (?:\\S+ ){0,2}(?:the web|online|the internet)|web ?search|(?:check|read|consult|look at) (?:the )?(?:official|latest|public|their) DOCS',
  }),
  rule('scope', 'Change only what was asked for, and leave unrelated code alone.', {
    raises:
      'i (?:didnt|did not|never) (?:ask|tell|say)\\w* (?:you )?(?:for|to) (?!commit|push)|unrelated (?:changes|files|code)|DONT (?:touch|change|modify) (?:anything else|other|unrelated)|only (?:change|do|touch) what|scope creep|minimal (?:change|diff)',
  }),
  rule('brief', 'Keep answers and written text short and concise.', {
    raises:
      'too (?:verbose|wordy)|less (?:verbose|wordy)|concise|succinct|be brief|keep (?:it|this|them|answers) (?:short|brief)|wall of text',
  }),
  rule('no-emoji', 'Do not use emoji.', { raises: '(?:DONT|no|without|DROP) (?:\\S+ ){0,2}emoji', isRebuke: true }),
  rule('no-dashes', 'Do not use em dashes.', {
    raises: '(?:DONT|no|without|DROP) (?:\\S+ ){0,2}em.?dash',
    isRebuke: true,
  }),
  rule('docs', 'Update the documentation and the agent instructions with every change that affects them.', {
    asks: '(?:update|updating|add|document|put|record|track|tracking|reflect)\\b~(?:NOTES|DOCS)|(?:NOTES|DOCS)~(?:up.to.date|updat|outdated|out of date|stale)',
  }),
  rule('no-commit', 'Do not commit or push unless asked to.', {
    raises:
      'DONT (?:auto.?)?(?:commit|push)(?:ing|ting)?(?:[.,!]|$| (?:yet|any|until|unless|without|or|it yet|automatically))|(?:didnt|did not|never) (?:ask|tell|say)\\w* (?:you )?(?:to )?(?:commit|push)|why did you (?:commit|push)|(?:ill|i will|let me) commit (?:\\S+ )?myself',
    isRebuke: true,
  }),
  rule('small-commits', 'Make small, separate commits, one for each logical change.', {
    asks: '(?:separate|individual|atomic|logical|meaningful|small|smaller|granular) commits?\\b|commit (?:\\S+ ){0,3}(?:separately|as you go|after each|between each)',
  }),
  rule('no-attribution', 'Leave co-author and "generated with" lines out of commits and pull requests.', {
    raises: '(?:DONT|no|without|DROP)~(?:co.?author|generated (?:with|by) (?:claude|ai|codex))',
    isRebuke: true,
  }),
  rule('keep-history', 'Do not amend commits or force-push.', {
    raises: '(?:DONT|no) (?:\\S+ )?(?:amend|force.?push|rewrite (?:\\S+ )?history)',
    isRebuke: true,
  }),
  rule('branch', 'Work on a new branch, and do not commit to the main one.', {
    asks: '(?:create|make|start|cut|on|in|to|use) a (?:new|feature|separate|fresh) (?:branch|worktree)|create a (?:branch|worktree)',
    raises: '(?:DONT|not) (?:commit|push|work)\\w* (?:\\S+ )?(?:to|on) MAIN',
  }),
  rule('no-dependencies', 'Do not add a dependency without asking.', {
    raises:
      '(?:DONT (?:add|install|introduce)\\w*|no new|without (?:adding|new|extra)) (?:\\S+ ){0,2}(?:dependenc|deps\\b|librar)',
  }),
  rule('no-servers', 'Do not start the development server; it is already running.', {
    raises: 'DONT (?:start|run|restart)\\w* (?:\\S+ ){0,2}server|server is already running',
  }),
  rule('small-screens', 'Check that every change to the interface also works on mobile screens.', {
    asks: '(?:on|for) (?:mobile|small screens|phones?)\\b|(?:be|it|is|not) responsive',
  }),
  rule('translations', 'Add translations for every new text in the interface.', {
    asks: '(?:add|update|missing|forgot)~(?:translations?|i18n|locales)\\b',
  }),
  routine('review-branch', 'Review the changes in the current branch, and report what you find.', {
    asks: '(?:review\\w*|look at|go over) (?:\\S+ ){0,4}(?:changes?|diff|code|updates) (?:\\S+ ){0,2}(?:branch|PR)|review (?:(?:the|this|my|our|current|local|these|your) ){0,2}(?:branch|PR|changes|diff)(?! comments| feedback)|(?:do|run|perform) (?:a|another) (?:\\S+ )?review',
  }),
  routine(
    'review-feedback',
    'Read the review comments on the pull request, weigh each one, and address those that hold.',
    {
      asks: '(?:PR|review|reviewer|bot|copilot|open|unresolved|new) (?:review )?(?:comments?|feedback)|(?:comments?|feedback) (?:on|in|from) (?:\\S+ ){0,2}(?:PR|review)|(?:address|respond to|reply to|resolve) (?:\\S+ ){0,3}(?:comments?|feedback|threads)|(?:got|received) (?:this|some|the following) feedback',
    },
  ),
  routine('pull-request', 'Push the branch and open a pull request.', {
    asks: '(?:open|create|make|raise|submit|put up|draft) (?:a |an |the )?(?:new |draft )?PR(?! (?:comment|desc|title|body))',
  }),
  routine('describe-changes', 'Write the title and description of the pull request from the changes in the branch.', {
    asks: 'PR (?:description|body|title|summary|desc)|(?:summary|description) (?:for|of) (?:the|this) PR',
  }),
  routine('rebase', 'Bring the branch up to date with the main one, and resolve the conflicts.', {
    asks: 'merge conflicts?|(?:fix|resolve)\\w* (?:\\S+ ){0,2}conflicts?|rebase (?:\\S+ ){0,3}MAIN|(?:merge|pull) (?:in |from )?(?:the )?(?:latest )?MAIN',
  }),
  routine('fix-ci', 'Find out why CI fails, and fix it.', {
    asks: '(?<!:)(?:ci|pipeline|github actions?) (?:\\S+ ){0,2}(?:fail|red\\b|broke)|(?:fix|check|watch|failing in|fails in|failing) (?:the )?(?:ci|pipeline)\\b',
  }),
  routine('changelog', 'Write the changelog for the changes since the last release.', {
    asks: '(?:update|generate|write|add|create|draft|prepare)~(?:change ?log|release notes)',
  }),
  routine('release', 'Bump the version, tag it and publish the release.', {
    asks: 'bump (?:\\S+ ){0,2}version|(?:cut|publish|tag|do|create|prepare) (?:a|the) (?:new )?release\\b',
  }),
  routine('deploy', 'Deploy the change and check that it is live.', {
    asks: '(?:re)?deploy (?:it|this|that|to|again|now|the changes)\\b|and (?:re)?deploy\\b',
  }),
  routine('ticket', 'File an issue for work that is left for later.', {
    asks: '(?:create|file|open|raise|log) (?:a|an) (?:\\S+ ){0,2}(?:issue|ticket)\\b',
  }),
  routine('progress', 'Update the ticket or the plan with the progress that was made.', {
    asks: 'update (?:the|our|your) (?:\\S+ )?(?:ticket|issue|plan|todos?|task list|roadmap)\\b',
  }),
  routine('handoff', 'Write down the state of the work, so that a new session can pick it up.', {
    asks: 'hand.?(?:off|over) (?:doc|note|prompt|file|summary)|(?:write|summari[sz]e|save|prompt)\\b.{0,80}(?:(?:next|new|another|fresh) (?:session|chat|context)|pick (?:this|it) up)',
  }),
  routine('subagents', 'Hand independent parts of the work to subagents, in parallel.', {
    asks: '(?:use|spawn|dispatch|launch|run|spin up) (?:\\S+ ){0,2}(?:sub.?agents?|(?:parallel|multiple|review) agents)',
  }),
];

function compile(pattern: string | undefined): RegExp | undefined {
  const source = pattern?.replace(/[A-Z]{2,}/g, (name) => PARTS[name]!).replaceAll('~', '.{0,40}?\\b');
  return source ? new RegExp(`\\b(?:${source})`) : undefined;
}

let compiled: { key: string; patterns: (RegExp | undefined)[] }[] | undefined;

/** The keys of the themes that a plain sentence speaks for. */
export function themesOf(plain: string): string[] {
  compiled ??= THEMES.map(({ key, asks, raises, unless }) => ({ key, patterns: [asks, raises, unless].map(compile) }));
  return compiled.flatMap(({ key, patterns: [asks, raises, unless] }) => {
    const asked = asks?.exec(plain);
    const isFound = (asked && !isNegatedAt(plain, asked.index)) || raises?.test(plain);
    return isFound && !unless?.test(plain) ? key : [];
  });
}
