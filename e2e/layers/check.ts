import path from 'node:path';
import { DOORS, ORDER } from './order';

const IMPORT = /\b(?:from|import)\s*\(?\s*['"`]((?:\.|#shared\/|#core\/)[^'"`\n]*)['"`]/g;
const FOR_TESTS = /\.test\.tsx?$|\/testing(\/|\.ts$)/;

const holds = (folder: string, file: string) => `${file}/`.startsWith(`${folder}/`);
const areaOf = (file: string) => Object.keys(ORDER).find((area) => holds(area, file));

/** Its folder's place in its area's list, or -1. */
function rankOf(area: string, file: string): number {
  return ORDER[area]!.findIndex((folder) =>
    folder === area ? path.posix.dirname(file) === area : holds(folder, file),
  );
}

function resolve(file: string, specifier: string): string {
  if (specifier.startsWith('.')) return path.posix.join(path.posix.dirname(file), specifier);
  return specifier.replace('#shared/', 'shared/').replace('#core/', 'electron/core/');
}

/** Why a file may not import a target, or null if it may. */
function objection(file: string, target: string): string | null {
  const [area, targetArea] = [areaOf(file), areaOf(target)];
  if (target === 'package.json' || (targetArea === 'shared' && area !== 'shared')) return null;
  if (!area) {
    const isAllowed = !targetArea || DOORS.some((door) => holds(door, target));
    return isAllowed ? null : `A host may import only shared, ${DOORS.join(', ')}.`;
  }
  const allowed = ORDER[area]!.slice(0, rankOf(area, file) + 1);
  if (targetArea === area && allowed[rankOf(area, target)]) return null;
  const names = allowed.map((folder) => path.posix.relative(area, folder) || `the top of ${area}`);
  return `It may import only ${[...(area === 'shared' ? [] : ['shared']), ...names].join(', ')}.`;
}

/** What is wrong with one source file's imports, whether of values, of types or at run time. Its path uses `/`. */
export function layerFaults(file: string, text: string): string[] {
  if (FOR_TESTS.test(file)) return [];
  const area = areaOf(file);
  if (area && rankOf(area, file) < 0)
    return [`${file} is in a folder with no layer. List it in e2e/layers/order.ts, after all that it imports.`];
  return [...text.matchAll(IMPORT)].flatMap(([, specifier]) => {
    const reason = objection(file, resolve(file, specifier!));
    return reason ? `${file} imports ${specifier}. ${reason} The order is in e2e/layers/order.ts.` : [];
  });
}
