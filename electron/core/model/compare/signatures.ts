import { fnv1a } from '#shared/hash';
import type { Claim } from '#shared/health/pairs/claim';
import { packSignatures, signatureOf, unpackSignatures } from '#shared/health/pairs/signature';
import { nearestTitleOf } from '#shared/health/pairs/surroundings';
import { type Codec, storedIndex } from '#core/base/cache';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { readRolesKey } from '#core/model/roles/roles-key';
import { checkedIn, comparableIn } from './checks';
import { paced } from './pace';

/** The signatures of one file's comparable entries. */
interface SignedFile {
  readonly path: string;
  readonly blob: string;
  readonly packed: Int32Array;
  /** For each entry, a hash of all that its signature is made from. */
  readonly prints: Int32Array;
}

interface Stored {
  readonly key: string;
  readonly files: readonly SignedFile[];
}

/** One line of JSON, and then the numbers as they lie in memory. */
const codec: Codec<Stored> = {
  encode({ key, files }) {
    const heads = files.map(({ path, blob, packed, prints }) => [path, blob, packed.length, prints.length]);
    const lists = files.flatMap(({ packed, prints }) => [packed, prints]);
    const bytes = lists.map((list) => new Uint8Array(list.buffer, list.byteOffset, list.byteLength));
    return Buffer.concat([Buffer.from(`${JSON.stringify([key, heads])}\n`), ...bytes]);
  },
  decode(bytes) {
    const end = bytes.indexOf('\n');
    const [key, heads]: [string, [string, string, number, number][]] = JSON.parse(bytes.toString('utf8', 0, end));
    const numbers = new Int32Array(new Uint8Array(bytes.subarray(end + 1)).buffer);
    let at = 0;
    const take = (length: number) => numbers.subarray(at, (at += length));
    return {
      key,
      files: heads.map((head) => ({ path: head[0], blob: head[1], packed: take(head[2]), prints: take(head[3]) })),
    };
  },
};

const printOf = (entry: LiveEntry) => fnv1a(`${nearestTitleOf(entry)}\0${entry.text}`) | 0;

type ReadClaim = (entry: LiveEntry) => Claim;

/** A change to a long file leaves most of its entries as they were, and those are not read again. */
function signFile(snapshot: Snapshot, path: string, earlier: SignedFile | undefined, readClaim: ReadClaim): SignedFile {
  const known = new Map(earlier && unpackSignatures(earlier.packed).map((keys, at) => [earlier.prints[at], keys]));
  const entries = comparableIn(snapshot.parse(path));
  const prints = Int32Array.from(entries, printOf);
  const packed = packSignatures(entries.map((entry, at) => known.get(prints[at]) ?? signatureOf(readClaim(entry))));
  return { path, blob: snapshot.files.get(path)!.id, packed, prints };
}

/** The signatures of every file that the detectors look at, in order of path. */
export async function loadSignatures(context: Context, snapshot: Snapshot, readClaim: ReadClaim) {
  const index = storedIndex(snapshot.memory, 'signatures', codec);
  const [stored, key] = [index.get(), readRolesKey(snapshot)];
  if (stored?.key === key) return stored.files;
  const earlier = new Map(stored?.files.map((file) => [file.path, file]));
  const paths = snapshot.gardenPaths.filter(checkedIn(snapshot.config, await readRoles(context, snapshot)));
  const pause = paced(context, 'Reading entries', paths.length * 10);
  const files: SignedFile[] = [];
  let read = 0;
  for (const path of paths) {
    const known = earlier.get(path);
    if (known?.blob === snapshot.files.get(path)!.id) files.push(known);
    else {
      files.push(signFile(snapshot, path, known, readClaim));
      await pause((read += 10));
    }
  }
  index.put({ key, files });
  return files;
}
