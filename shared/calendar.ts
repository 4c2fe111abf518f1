export const DAY_MS = 86_400_000;

/** Sunday first, as `Date.getDay` counts. */
export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** For patterns: an English month's name, whole or short, in one group. */
export const MONTH_NAME =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
/** For patterns: a day such as `3` or `3rd`, with its digits in one group. */
export const DAY_NUMBER = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;

/** From 1, or 0 if the name is no month's. */
export const monthNumber = (name: string) => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
