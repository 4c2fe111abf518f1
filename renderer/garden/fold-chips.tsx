import { ChevronDown, ChevronRight } from 'lucide-react';
import type { Plant } from '#shared/contract/garden';
import { Chip } from '../ui/chip';
import { plural } from '../ui/format';
import { FOLDED_ROLES } from '#shared/roles/folding';
import { toggleFolded, useGarden } from './store';

/** Counts the records and the documents, and shows or hides their beds. */
export function FoldChips({ files }: { readonly files: readonly Plant[] }) {
  const folded = useGarden((state) => state.folded);
  return FOLDED_ROLES.map((role) => {
    const count = files.filter((file) => file.role === role).length;
    const isShown = !folded.includes(role);
    return (
      count > 0 && (
        <Chip
          key={role}
          pressed={isShown}
          title={isShown ? `Fold the ${role}s away` : `Show the ${role}s`}
          onClick={() => toggleFolded(role)}
        >
          {isShown ? <ChevronDown /> : <ChevronRight />}
          {plural(count, role)}
        </Chip>
      )
    );
  });
}
