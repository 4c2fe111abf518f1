const CLAUSE_END =
  /[.;!?:]\s+(?=\D)|,\s+(?!\d{4}\b)|\s[—–&+-]\s|[—()\n]|\s(?:and|but|so|as|because|since|while|who|which|where|then|after|although|though|plus)\s/i;
const ENDS_ON_A_DATE =
  /\b(?:until|till|through|due|deadline is)\s(?:(?:the|end|of|on|by|\w+day)\s)*(?:\d\S*\s(?:of\s)?)?(?:[a-z]+\.?\s)?(?:\d\S*\s)?\S*\d{4}\S*$/i;
const MEANWHILE = /\b(?:mean(?:while|time)|until then|till then|(?:during|in) that (?:time|period))\b/i;
const HISTORY = /\b(?:was|were|had|used|worked|lived|studied|from|data|covers?)\b/i;
const LONGEST = 300;

/**
 * Whether an entry says nothing that outlasts its date: each clause ends with "until" or the like and a date with its year,
 * or says what to do meanwhile. This is far narrower than the expiry flag on purpose, so that a wrong flag moves nothing.
 */
export function isWhollyDated(text: string): boolean {
  if (text.length > LONGEST || HISTORY.test(text)) return false;
  const clauses = text
    .split(CLAUSE_END)
    .map((clause) => clause.trim())
    .filter((clause) => /[\p{L}\d]/u.test(clause) && !MEANWHILE.test(clause));
  return clauses.length > 0 && clauses.every((clause) => ENDS_ON_A_DATE.test(clause));
}
