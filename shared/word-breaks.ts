/**
 * What parts words, as the inside of a character class for a pattern with the `u` flag: spaces, punctuation, symbols
 * and emoji, but not `_`. Naming the letters with `\p{L}` would make each pattern take ten times as long to compile.
 */
export const WORD_BREAKS = [
  String.raw`\0-/:-@[-^\x60{-\xa9\xab-\xb4\xb6-\xb9\xbb-\xbf\xd7\xf7`,
  // The punctuation of Armenian, Arabic and Indic scripts.
  String.raw`\u0589\u060c\u061b\u061f\u06d4\u0964\u0965`,
  // This passes over the signs for ohm, kelvin and ångström, which are letters in another case.
  String.raw`\u2000-\u2125\u2190-\u2bff\u2e00-\u2e7f`,
  String.raw`\u3000-\u3004\u3008-\u303f\u30fb\ue000-\uf8ff\ufe00-\ufe6f\ufeff-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65`,
  String.raw`\u{1f000}-\u{1faff}`,
].join('');
