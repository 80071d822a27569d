import { join } from 'node:path';
import log from 'electron-log/node';

// The Node entry point of electron-log, unlike its main one, opens no channel to the page.
log.transports.console.level = false;
log.transports.file.level = false;

/** Past a megabyte the file becomes ID.old.log and a new one starts. */
export function startLog(configFolder: string, id: string): void {
  log.transports.file.resolvePathFn = () => join(configFolder, 'logs', `${id}.log`);
  log.transports.file.level = 'info';
  // By default a log that cannot be written says so on standard output, for every line.
  log.transports.console.writeFn = () => {};
}

export { log };
