import type { Environment } from './environment';
import { isWithin } from './paths';

/** The AppImage that holds this file. The variables alone prove nothing: a terminal inside any AppImage passes them on. */
export function appImageOf({ APPIMAGE, APPDIR }: Environment['variables'], file: string): string | null {
  return APPIMAGE && APPDIR && isWithin(file, APPDIR) ? APPIMAGE : null;
}
