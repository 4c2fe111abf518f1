import type { Bridge, WindowEvent } from '#shared/contract/desktop';
import type { Result } from '#shared/errors';

const TOKEN_KEY = 'coppice.token';
const RETRY_MS = 1500;
const UNREACHABLE = 'Coppice is not answering. Check that "coppice serve" is still running.';

/** Swaps the single-use code in the address for the session's token. Storage is per port, which cookies are not. */
async function signIn(): Promise<void> {
  const code = /^#code=([\w-]+)$/.exec(location.hash)?.[1];
  if (!code) return;
  history.replaceState(null, '', location.pathname);
  const result = await post<string>('session', { code });
  if ('value' in result) localStorage.setItem(TOKEN_KEY, result.value);
}

function send(path: string, body: unknown): Promise<Response> {
  return fetch(`/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}` },
    body: JSON.stringify(body),
  });
}

async function post<Value>(path: string, body: unknown): Promise<Result<Value>> {
  try {
    return (await (await send(path, body)).json()) as Result<Value>;
  } catch {
    return { error: { code: 'core-stopped', message: UNREACHABLE } };
  }
}

/** Events come one JSON value a line. `EventSource` would do, but it cannot send the token as a header. */
async function readEvents(response: Response, emit: (event: WindowEvent) => void): Promise<void> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop()!;
    for (const line of lines) emit(JSON.parse(line) as WindowEvent);
  }
}

async function listen(emit: (event: WindowEvent) => void): Promise<never> {
  for (let attempt = 0; ; attempt++) {
    const response = await send('events', {}).catch(() => null);
    if (response?.ok) {
      emit({ name: 'connection', data: { problem: null } });
      if (attempt > 0) emit({ name: 'changed', data: {} });
      await readEvents(response, emit).catch(() => {});
    }
    const refused = response?.status === 401;
    const problem = refused ? 'Open the address that "coppice serve" printed last.' : UNREACHABLE;
    emit({ name: 'connection', data: { problem } });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function createHttpBridge(): Bridge {
  const listeners = new Set<(event: WindowEvent) => void>();
  const ready = signIn();
  // A new address pasted into an open tab changes only the fragment, which loads nothing by itself.
  addEventListener('hashchange', () => location.hash.startsWith('#code=') && location.reload());
  void ready.then(() => listen((event) => listeners.forEach((listener) => listener(event))));
  return {
    dispatch: (name, input, call) => ready.then(() => post('call', { name, input, call })),
    cancel: (call) => void post('cancel', { call }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
