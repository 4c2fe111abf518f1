import { useRef, useState } from 'react';
import type { Failure } from '#shared/errors';
import type { Progress } from '#shared/contract/events';
import type { Input, MethodName, Output } from '#shared/contract/methods';
import { call, failureOf } from './client';

interface TaskState {
  readonly running: boolean;
  readonly progress?: Progress;
  readonly error?: Failure;
}

/** Long work that a component starts and shows in place. `run` gives undefined where it failed or was cancelled. */
export function useTask() {
  const [state, setState] = useState<TaskState>({ running: false });
  const controller = useRef<AbortController>(undefined);

  async function run<Name extends MethodName>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
    controller.current = new AbortController();
    setState({ running: true });
    try {
      const onProgress = (progress: Progress) => setState({ running: true, progress });
      const output = await call(name, input, { signal: controller.current.signal, onProgress });
      setState({ running: false });
      return output;
    } catch (error) {
      const failure = failureOf(error);
      setState({ running: false, error: failure.code === 'cancelled' ? undefined : failure });
      return undefined;
    }
  }

  return { ...state, run, cancel: () => controller.current?.abort() };
}
