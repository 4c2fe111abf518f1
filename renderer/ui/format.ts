import { DAY_MS } from '#shared/calendar';
import { agentTitles, isAgentName } from '#shared/contract/agent-names';
import { once } from '#shared/remembering';

export { formatNumber, plural } from '#shared/plural';

// Loading a calendar is slow, and the first picture has no dates.
const relative = once(() => new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' }));
const days = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }));
const moments = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' }));

type Time = string | number | Date;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** `Claude Code` for `claude`. Any other name is shown as it was given. */
export function nameAgent<Name extends string | null | undefined>(agent: Name): string | Name {
  return agent && isAgentName(agent) ? agentTitles[agent] : agent;
}

/** Dates come from people's files too, so one that cannot be read is shown as it was written. */
function formatWith(time: Time, format: (date: Date) => string): string {
  // A bare day means that day here, where `Date` would take it for midnight in Greenwich.
  const date = new Date(typeof time === 'string' && /^\d{4}-\d\d-\d\d$/.test(time) ? `${time}T00:00` : time);
  return Number.isNaN(date.getTime()) ? String(time) : format(date);
}

/** `14 Oct 2025`. */
export function formatDate(time: Time): string {
  return formatWith(time, days().format);
}

export function formatDateTime(time: Time): string {
  return formatWith(time, moments().format);
}

/** `20 min ago`, `3 h ago`, `yesterday`, `14 months ago`. */
export function formatRelative(time: Time, now = Date.now()): string {
  return formatWith(time, (date) => {
    const age = now - date.getTime();
    if (age < -5 * MINUTE) return days().format(date);
    if (age < MINUTE) return 'just now';
    if (age < HOUR) return `${Math.floor(age / MINUTE)} min ago`;
    if (age < DAY_MS) return `${Math.floor(age / HOUR)} h ago`;
    if (age < 61 * DAY_MS) return relative().format(-Math.floor(age / DAY_MS), 'day');
    if (age < 731 * DAY_MS) return relative().format(-Math.floor(age / DAY_MS / 30.44), 'month');
    return relative().format(-Math.floor(age / DAY_MS / 365.25), 'year');
  });
}
