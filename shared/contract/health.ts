import { z } from 'zod';
import { budgetUnits } from './budget-units';
import type { Done } from './memory';
import { ANYONE, read, returns, write } from './method';

export type FlagKind =
  | 'duplicate'
  | 'contradiction'
  | 'expired'
  | 'unconfirmed'
  | 'dead-reference'
  | 'superseded'
  | 'log'
  | 'finished'
  | 'overtaken'
  | 'snapshot'
  | 'ignored';

export interface Flag {
  readonly kind: FlagKind;
  /** One sentence that says why. */
  readonly message: string;
  /** The id of the other entry of a pair, or of the later entry that overtook this one. */
  readonly other: string | null;
  /** The words at fault, as they stand in the entry or in a heading above it. */
  readonly quote: string;
  /** From 0 to 1: how often a flag raised by this rule is worth acting on. */
  readonly confidence: number;
  /** Of a dead reference: its target as written, and where that went, if that is known. */
  readonly reference?: string;
  readonly movedTo?: string;
  /** The assistant raised it, or confirmed what a rule had. */
  readonly assistant?: 'raised' | 'confirmed';
  /** Of an ignored rule: the likely reason. `wording` stands for none that the memory shows. */
  readonly cause?: 'cut' | 'scope' | 'contradicted' | 'wording';
  /** In a project's own file: what a repair would write in its place. */
  readonly repair?: string;
}

export type BudgetUnit = (typeof budgetUnits)[number];

export const budget = z.object({ limit: z.number().int().min(1).max(100_000_000), unit: z.enum(budgetUnits) });
export type Budget = Readonly<z.infer<typeof budget>>;

export interface BudgetUse extends Budget {
  readonly file: string;
  readonly used: number;
  /** Whose limit it is: a client's own, or one that the person set. */
  readonly setBy: 'hermes' | 'claude' | 'openclaw' | 'person';
}

export interface FileBudget {
  readonly file: string;
  /** The fullest first. Claude's index has two. */
  readonly uses: readonly BudgetUse[];
  /** The file's size in every unit, to help choose a limit. */
  readonly size: Readonly<Record<BudgetUnit, number>>;
  /** What applies when the person has set nothing. */
  readonly defaults: readonly Omit<BudgetUse, 'file' | 'used'>[];
  /** The entries that end past the limit, in order. */
  readonly pastCut: readonly { readonly id: string; readonly line: number; readonly text: string }[];
  /** Whether this machine consolidates the file by itself. */
  readonly daily: boolean;
}

export interface ConsolidationStep {
  readonly file: string;
  /** A `duplicate` is dropped, what is `expired` or `folded` goes to the archive, and what is `moved` to the overflow. */
  readonly action: 'duplicate' | 'expired' | 'folded' | 'moved';
  readonly text: string;
  readonly why: string;
}

/** An entry that a plan leaves where it is: one that the person should judge, or one that must stay loaded. */
export interface LeftEntry {
  readonly file: string;
  readonly reason: 'doubtful' | 'essential';
  readonly text: string;
  readonly why: string;
}

/** A plan that has passed the verifier. */
export interface Consolidation {
  /** Hashes the plan, so that what is queued is what was shown. */
  readonly plan: string;
  /** The characters in the file, or in all that were looked at, less what moves to an overflow or an archive. */
  readonly before: number;
  readonly after: number;
  readonly files: readonly {
    readonly file: string;
    readonly before: number;
    readonly after: number;
    /** The fullest budget, as it would be afterwards, and its use now. */
    readonly budget: (BudgetUse & { readonly usedBefore: number }) | null;
    readonly overflow: string | null;
    readonly archive: string | null;
  }[];
  readonly steps: readonly ConsolidationStep[];
  readonly left: readonly LeftEntry[];
  readonly verified: {
    /** What the verifier found within an agent's reach afterwards. */
    readonly entries: number;
    readonly pointers: number;
    /** The entries that it found in an archive alone. */
    readonly archived: number;
    /** Always empty, since a plan that loses an entry is refused. Scripts read the key. */
    readonly dropped: readonly string[];
  };
}

export interface DailyRun {
  readonly file: string;
  readonly at?: string;
  readonly outcome?: string;
  /** The last run that changed the file, for `memory.undo`. */
  readonly event?: string;
}

export const checks = z.object({
  /** After how many days an entry that nobody has confirmed is flagged; 0 for never. */
  confirmAfterDays: z.number().int().min(0).max(36_500),
  /** Whether the insides of skills are checked too. */
  skills: z.boolean(),
});
export type Checks = Readonly<z.infer<typeof checks>>;

const file = z.string().min(1);

export const healthMethods = {
  'health.checks': read(z.object({}), returns<Checks>()),
  'health.setChecks': write(checks.partial(), returns<Done>()),
  'health.budgets': read(z.object({}), returns<readonly BudgetUse[]>(), ANYONE),
  'health.budget': read(z.object({ file }), returns<FileBudget>(), ANYONE),
  /** `default` goes back to the client's own limit, and `none` switches that off too. */
  'health.setBudget': write(
    z.object({ file, budget: z.union([budget, z.enum(['default', 'none'])]) }),
    returns<Done>(),
  ),
  /** Stores nothing. Without a file it plans for the whole memory. */
  'health.previewConsolidation': read(z.object({ file: file.optional() }), returns<Consolidation>(), ANYONE),
  /** Queues the plan as a proposal. `id` is null if there is nothing to gain. */
  'health.consolidate': write(
    z.object({ file: file.optional(), plan: z.string().optional() }),
    returns<Consolidation & { readonly id: string | null }>(),
    ANYONE,
  ),
  /** The files that this machine consolidates by itself, with the last run of each. */
  'health.daily': read(z.object({}), returns<readonly DailyRun[]>()),
  'health.setDaily': write(z.object({ file, daily: z.boolean() }), returns<null>()),
};
