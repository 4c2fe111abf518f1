import { app, protocol, session, shell } from 'electron';
import { serveAsset } from '../server/assets';
import { APP_SCHEME, externalUrl, isAppUrl } from './addresses';

/** Call before the app is ready. No page may leave the app, open another, or embed one. */
export function confinePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event, url) => {
      // A reload comes this way too.
      if (!isAppUrl(url) || new URL(url).pathname !== '/') event.preventDefault();
    });
    contents.setWindowOpenHandler(({ url }) => {
      const external = externalUrl(url);
      if (external) void shell.openExternal(external);
      return { action: 'deny' };
    });
  });
}

/** Serves the built renderer, and leaves it no permission but copying and no way onto the network. */
export function confineSession(assets: string): void {
  const { defaultSession } = session;
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write';
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isAppUrl(url) && !url.startsWith('devtools:') }),
  );
  // Only macOS checks spelling without fetching dictionaries from Google.
  if (process.platform !== 'darwin') {
    defaultSession.setSpellCheckerEnabled(false);
    defaultSession.setSpellCheckerLanguages([]);
  }
  protocol.handle(APP_SCHEME, async ({ url }) => {
    const { status, headers, body } = await serveAsset(assets, isAppUrl(url) ? new URL(url).pathname : '');
    return new Response(body, { status, headers });
  });
}
