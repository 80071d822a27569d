import { app, Menu, type Session } from 'electron';
import { APP_ORIGIN, PAGE_URL } from '../common/file-url.ts';
import { log } from './log.ts';

const PERMISSIONS = new Set(['pointerLock', 'fullscreen']);

export function isOwnPage(url: string | undefined): boolean {
  return url === APP_ORIGIN || (url?.startsWith(`${APP_ORIGIN}/`) ?? false);
}

/** What has to be settled before Electron is ready. */
export function hardenApp(): void {
  // No name resolves, so not even Chromium's own services can reach out.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  // The default menu would reload on Ctrl+R and close on Ctrl+W, which is also crouching forwards.
  // On macOS, Cmd+Q and the clipboard's shortcuts work only through these two menus.
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(isMac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null);

  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page reloads itself to try again after a fault.
      if (!event.isMainFrame || event.url !== PAGE_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

export function hardenSession(session: Session): void {
  session.setPermissionRequestHandler((_, permission, answer, { requestingUrl }) =>
    answer(PERMISSIONS.has(permission) && isOwnPage(requestingUrl)),
  );
  session.setPermissionCheckHandler((_, permission, origin) => PERMISSIONS.has(permission) && isOwnPage(origin));
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // The spell checker would download dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  const urls = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);
  session.webRequest.onBeforeRequest({ urls }, ({ url }, answer) => {
    log.warn(`Blocked a request for ${url.slice(0, 200)}`);
    answer({ cancel: true });
  });
}
