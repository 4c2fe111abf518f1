import { groupBy } from '../../collections';
import type { ConsolidationStep, Flag } from '../../contract/health';
import { applyChanges } from '../../diff/apply';
import { addition, removal, replacement } from '../../diff/entry-changes';
import type { Entry, ParsedFile } from '../../markdown/document';
import { whyEssential } from './essentials';
import { readSettings, type Setting } from './setting';

/** An entry with what the rest of the memory knows about it. */
export interface MarkedEntry extends Entry {
  /** It stays as it is: it is pinned, say, or another file relies on it. */
  readonly held: boolean;
  readonly flags: readonly Flag[];
  /** Where the true copy is that makes it needless, such as "line 4". */
  readonly copyAt: string | null;
  /** Whether the person gave it an expiry date. */
  readonly isScheduled: boolean;
}

export interface Candidate extends MarkedEntry {
  readonly setting: Setting;
  /** Why it has to stay loaded, or null. */
  readonly essential: string | null;
}

export interface Edit extends Pick<ConsolidationStep, 'action' | 'why'> {
  /** The text that takes the entry's place. */
  readonly becomes?: string;
}

/** What has been decided so far about the entries of one file. */
export class Edits {
  readonly candidates: readonly Candidate[];
  private readonly decided = new Map<Candidate, Edit>();
  private readonly lists: ReadonlyMap<number | null, Candidate[]>;

  constructor(
    readonly file: string,
    readonly parsed: ParsedFile,
    entries: readonly MarkedEntry[],
  ) {
    const settings = readSettings(parsed);
    this.candidates = entries.map((entry, position) => {
      const setting = settings[entry.first]!;
      return { ...entry, setting, essential: whyEssential(file, entry.text, setting, position) };
    });
    this.lists = groupBy(this.candidates, ({ setting }) => setting.list);
  }

  of(entry: Candidate): Edit | undefined {
    return this.decided.get(entry);
  }

  with(...actions: Edit['action'][]): Candidate[] {
    return this.candidates.filter((entry) => actions.some((action) => this.of(entry)?.action === action));
  }

  /** The last item under a lead-in stays, or the lead-in would seem to introduce whatever comes next. */
  mayLeave(entry: Candidate): boolean {
    const { held, wholeFile, first, last, setting } = entry;
    if (held || wholeFile || first !== last || setting.leads || this.of(entry)) return false;
    if (this.parsed.blocks[first]!.generated) return false;
    return setting.list === null || this.lists.get(setting.list)!.some((other) => other !== entry && !this.of(other));
  }

  decide(entry: Candidate, edit: Edit): void {
    this.decided.set(entry, edit);
  }

  revoke(entry: Candidate): void {
    this.decided.delete(entry);
  }

  /** The file's text afterwards, with one more entry at its end if that is given. */
  text(added: string | null = null): string {
    const { file, parsed } = this;
    const changes = [...this.decided]
      .sort(([a], [b]) => a.first - b.first)
      .flatMap(([entry, { becomes }]) =>
        becomes ? replacement(file, parsed, entry, becomes) : removal(file, parsed, entry),
      );
    if (added) changes.push(addition(file, parsed, added));
    return changes.length > 0 ? (applyChanges(file, parsed.text, changes, parsed.syntax).text ?? '') : parsed.text;
  }
}
