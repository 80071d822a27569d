import type { DesktopEvents, DesktopRequests } from './bridge.ts';

/** The bridge's requests, and the one that only the preload makes. */
export interface Requests extends DesktopRequests {
  acceptDrop(path: string): Promise<string | null>;
}

const REQUESTS: Record<keyof DesktopRequests, true> = {
  start: true,
  setBindings: true,
  setSettings: true,
  openConfigFolder: true,
  grantGesture: true,
  rumble: true,
  listenToPad: true,
  savePadMapping: true,
  chooseFile: true,
  keepWorkshop: true,
  watchFiles: true,
  readRecord: true,
  writeRecord: true,
  setRecordAside: true,
  saveTuning: true,
  saveRecording: true,
  saveRun: true,
  savePhoto: true,
  writeTrace: true,
  ownAddresses: true,
  enterRace: true,
  sendToRace: true,
  leaveRace: true,
  log: true,
  quit: true,
};
export const REQUEST_NAMES = Object.keys(REQUESTS) as (keyof DesktopRequests)[];

export function requestChannel(name: keyof Requests): string {
  return `request:${name}`;
}

export function eventChannel(name: keyof DesktopEvents): string {
  return `event:${name}`;
}
