import type { Snapshot } from '../memory/snapshot';
import type { Found } from './found';

export function proposedRecords(_snapshot: Snapshot): Found[] {
  return [];
}
