import { useEffect, useState } from 'react';
import type { Input, MethodName } from '#shared/contract/methods';
import { useQuery } from '../client/query';

/** Nothing watches the clients' homes, so what is read from them is read again whenever the person comes back to it. */
export function useMachineQuery<Name extends MethodName>(name: Name, input: Input<Name>) {
  const query = useQuery(name, input);
  const { reload } = query;
  const [wasCached] = useState(!query.loading);
  useEffect(() => {
    const refresh = () => void reload();
    if (wasCached) refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [reload, wasCached]);
  return query;
}
