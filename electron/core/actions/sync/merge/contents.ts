import type { Collision } from '#shared/diff/collision';
import { mergeText } from '#shared/diff/merge';
import { CONFIG_FILE, isWriteOnce } from '#shared/format/paths';
import { type Ask, whatHappened } from './question';
import { mergeSettings } from './settings';
import { encodingOf } from './versions';

export interface Sides<Value> {
  readonly base: Value | null;
  readonly mine: Value;
  readonly theirs: Value;
}

function mergeByKey(file: string, { base, mine, theirs }: Sides<string>, ask: Ask): string | null {
  return mergeSettings({ base: base ?? '', mine, theirs }, (clash) => {
    const show = (value: unknown) => JSON.stringify(value) ?? null;
    const sides = { base: show(clash.base), mine: show(clash.mine), theirs: show(clash.theirs) };
    const why = whatHappened(sides, `setting (${clash.key.join(' › ')})`);
    const answer = ask({ kind: 'setting', file, why, ...sides, takes: ['mine', 'theirs'] });
    return answer?.take === 'theirs' ? clash.theirs : clash.mine;
  });
}

function mergeByEntry(file: string, { base, mine, theirs }: Sides<string>, ask: Ask): string | null {
  const { text, collisions } = mergeText(file, base, mine, theirs, (collision: Collision) => {
    const { kind, base, mine, theirs } = collision;
    // Two scripts, or two front matters, one after the other are neither.
    const canJoin = mine !== null && theirs !== null && kind !== 'file' && kind !== 'front-matter';
    const answer = ask({
      kind: kind === 'file' ? 'text' : 'entry',
      file,
      why: collision.placeIsGone
        ? `This was added ${mine === null ? 'there' : 'here'}, under a heading, a lead-in or a table that was removed ${mine === null ? 'here' : 'there'}.`
        : whatHappened(
            collision,
            kind === 'file' ? 'file' : kind === 'front-matter' ? 'front matter' : kind === 'heading' ? kind : 'entry',
          ),
      base,
      mine,
      theirs,
      takes: ['mine', 'theirs', ...(canJoin ? (['both'] as const) : []), 'own'],
    });
    return answer?.take === 'own' ? { text: answer.text ?? '' } : (answer?.take ?? 'mine');
  });
  return collisions.length > 0 ? null : text;
}

/** Merges the bytes of a file that both sides changed. Gives null where it can only be chosen as a whole. */
export function mergeContents(file: string, sides: Sides<Buffer>, ask: Ask): Buffer | null {
  const encoding = encodingOf(sides.mine);
  if (!encoding || encoding !== encodingOf(sides.theirs) || isWriteOnce(file)) return null;
  if (sides.base && !encodingOf(sides.base)) return null;
  const texts = {
    base: sides.base?.toString(encoding) ?? null,
    mine: sides.mine.toString(encoding),
    theirs: sides.theirs.toString(encoding),
  };
  if (encoding === 'latin1') {
    // Its entries cannot be shown without knowing the encoding, so only a clean merge counts.
    const { text, collisions } = mergeText(file, texts.base, texts.mine, texts.theirs);
    return text === null || collisions.length > 0 ? null : Buffer.from(text, encoding);
  }
  const text = file === CONFIG_FILE ? mergeByKey(file, texts, ask) : mergeByEntry(file, texts, ask);
  return text === null ? null : Buffer.from(text);
}
