/**
 * Every figure on which a flag turns. A word weighs 1, and a slight one such as "use" about 0.4, so a weight is roughly
 * a count of telling words. A share is a part of the weight that two statements have in common. The figures were set
 * against the memories that docs/detectors.md names; score a change with `npm run eval`.
 */
export const THRESHOLDS = {
  /** From this weight on, a word says something of the subject. */
  tellingWord: 0.5,
  /** The weight of about one full word. Less than this left over is no difference. */
  wholeWord: 0.9,
  /** What a verb weighs that a rewording changes freely. */
  lightVerb: 0.3,
  /** Two entries with no more terms than this between them are short. In longer ones a word recurs by chance. */
  fewTerms: 18,
  /** An entry with fewer terms than this is a fragment, which only its lead-in makes whole. */
  fragmentTerms: 7,

  /** The weight that a side remark must share with the other entry. */
  sideRemark: { toContradict: 1.4, toRepeat: 2.4 },

  duplicate: {
    /** The shared weight needed if only small words differ, if one lies inside the other, and if both are reworded. */
    alike: 1.4,
    inside: 2,
    reworded: 2.8,
    /** From this shared weight on, the longer of two statements may add `longAddition` times as much again. */
    long: 3,
    longAddition: 1.5,
    /** The share that two rewordings may have left over between them. */
    leftOver: 1.2,
    /** The share that the shorter of two entries with several statements may have to itself. */
    ownRemarks: 1.5,
  },

  /** Two entries that share only a turn of phrase. */
  phrase: {
    /** They follow one formula if the shorter has this many terms of its own, and shares under this part of its terms. */
    formulaOwnTerms: 4,
    formulaShare: 0.65,
    /** No formula has this many terms. */
    sureTerms: 10,
    /** Two jottings must share this many terms, unless one lies wholly inside the other. */
    jottingTerms: 5,
  },

  /** An entry that says again, in a few words, what a longer one in another file says. */
  restatement: {
    /** The terms that they must share; more if they share no label and no name of a file or function. */
    leastTerms: 4,
    leastTermsWithNoName: 5,
    /** The shares of each one's own terms that the other must have too. */
    shareOfShorter: 0.7,
    shareOfLonger: 0.3,
    /** The strength of one whose words are all shared. */
    strength: 0.8,
  },

  contradiction: {
    /** Two names clash only if at most this share is left over; less where the subject is a single word. */
    nameLeftOver: 0.5,
    loneNameLeftOver: 0.4,
    /** The share that may be left over beside two amounts or two opposites. */
    amountLeftOver: 0.42,
    /** Counting the same thing is worth this much shared weight. */
    sameMeasure: 0.6,
    /** The share that must be denied; less where it is a tool, or where all else is the same. */
    denied: 0.357,
    deniedTool: 0.333,
    /** The shares that may be left over beside a denial: on the closer side, and in plain words on both. */
    denialLeftOver: 0.334,
    denialBeyond: 0.526,
  },

  /** Finished work fulfils a plan if they share this many terms, and these shares of each one's own. */
  plan: { leastTerms: 2, shareOfPlan: 0.75, shareOfDone: 0.4 },

  /** A reference that git never saw is dead only beside this many that hold, and this share of all its like. */
  company: { least: 3, share: 0.75 },

  /** The days after which a state of work is stale: by today's date, and by the memory's latest change. */
  staleAfterDays: { clock: 21, memory: 14 },
} as const;

/** How far each rule is trusted, from 0 to 1. These are judgements that order the Prune screen, and no measured rates. */
export const CONFIDENCE = {
  'dated-row': 0.95,
  'reports-work': 0.85,
  'under-log-title': 0.75,
  'marked-done': 0.9,
  ticked: 0.85,
  'under-done-title': 0.8,
  'dated-figure': 0.85,
  count: 0.7,
  'under-figures-title': 0.7,
  'under-way': 0.7,
  'under-status-title': 0.6,
  'names-removed': 0.8,
  'plan-fulfilled': 0.8,
  'older-focus': 0.8,
  'same-wording': 0.95,
  reworded: 0.75,
  contradiction: 0.6,
  expired: 0.9,
  superseded: 0.8,
  'dead-reference': 0.8,
  ignored: 0.7,
  assistant: 0.75,
  'never-seen': 0.6,
  unconfirmed: 0.2,
} as const;

export type Rule = keyof typeof CONFIDENCE;
