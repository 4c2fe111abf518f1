export type FlagKind = 'duplicate' | 'contradiction' | 'expired' | 'unconfirmed' | 'dead-reference' | 'superseded';

export interface Flag {
  readonly kind: FlagKind;
  /** One sentence that says why. */
  readonly message: string;
  /** The id of the other entry of a pair. */
  readonly other: string | null;
}

export interface BudgetUse {
  readonly file: string;
  readonly used: number;
  readonly limit: number;
  readonly unit: 'characters' | 'lines' | 'tokens' | 'bytes';
}

export const healthMethods = {};
