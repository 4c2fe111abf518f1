import { useEffect } from 'react';
import type { Folding } from '#shared/contract/garden';
import { useProjectPlants, useProjectVitals } from '../use-delta';

const UNFOLDED: Folding = { folded: [] };

/** Nothing watches the projects, so their files are read again whenever the person comes back to the window. */
export function useProjectBeds() {
  const { data: plants, reload: reloadPlants } = useProjectPlants(null, UNFOLDED);
  const { data: vitals, reload: reloadVitals } = useProjectVitals(null, UNFOLDED);
  useEffect(() => {
    const refresh = () => void reloadPlants().then(reloadVitals);
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [reloadPlants, reloadVitals]);
  return { plants, vitals };
}
