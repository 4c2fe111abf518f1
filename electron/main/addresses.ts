import { orElse } from '#shared/or-else';

export const APP_SCHEME = 'coppice';
export const APP_URL = `${APP_SCHEME}://app/`;

function parse(url: string | undefined): URL | null {
  return orElse(null, () => new URL(url ?? ''));
}

export function isAppUrl(url: string | undefined): boolean {
  const parsed = parse(url);
  return parsed?.protocol === `${APP_SCHEME}:` && parsed.host === 'app';
}

/** The address to hand to the person's browser, or null for anything but a web page. */
export function externalUrl(url: string): string | null {
  const parsed = parse(url);
  return parsed && ['https:', 'http:'].includes(parsed.protocol) ? parsed.href : null;
}
