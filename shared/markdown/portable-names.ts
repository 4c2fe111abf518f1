const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(?:\.|$)/i;

/** Why Windows cannot hold a file or a folder of this name, or null if it can. */
export function windowsFault(name: string): string | null {
  const sign = /[<>:"|?*\\]/.exec(name)?.[0];
  if (sign) return `Windows allows no ${sign} in a name`;
  if (/[. ]$/.test(name)) return 'Windows allows no name that ends in a dot or a space';
  return DEVICE.test(name) ? `Windows keeps the name ${name.split('.')[0]} for a device` : null;
}

/** Equal for two names that a Mac's or a Windows disk takes for one. */
export const foldedName = (name: string) => name.normalize().toLowerCase();
