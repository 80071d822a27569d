import { basename, dirname, isAbsolute, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { isRunFile, RUN_EXTENSION } from '../../common/run-file.ts';
import { t } from '../../common/words/words.ts';
import { quote } from '../../engine/config.ts';
import { type Options, traceName } from '../command-line.ts';
import type { ConfigHost } from '../config/config-file.ts';
import { type Grants, isOpenable } from '../files/grants.ts';
import { Saves } from '../files/saves.ts';
import { Watcher } from '../files/watcher.ts';
import { withForwardSlashes } from '../folders.ts';
import type { Handlers } from './answer.ts';
import type { Page } from './page.ts';

const EXTENSIONS = {
  level: ['json', 'glb', 'gltf'],
  character: ['glb', 'gltf', 'fbx', 'vrm', 'json'],
  run: [RUN_EXTENSION],
};

export function tuningPath(options: Options, configFolder: string): string {
  return options.tuning ?? join(configFolder, 'tuning.json');
}

/** Lets the page read a file, and gives its path as the page knows it. */
export function offer(grants: Grants, path: string): string {
  grants.addFile(path);
  return withForwardSlashes(path);
}

/** The requests that read and write the user's files. */
export function fileRequests(window: BrowserWindow, page: Page, grants: Grants, host: ConfigHost, options: Options) {
  const saves = new Saves(host.configFolder, host.queue, page.notify);
  const watcher = new Watcher((paths) => page.send('changed', paths));
  const offerSaved = (path: string | null): string | null => path && offer(grants, path);
  // Left to itself, the dialog opens in Downloads each time.
  const lastOpened = { level: options.level, character: options.character, run: options.run };
  return {
    openConfigFolder() {
      // Not awaited: on Linux the promise can stay open for as long as the file manager does.
      void shell.openPath(host.configFolder).then((failure) => {
        if (failure) page.notify(t('open-folder-failed', { folder: host.configFolder, cause: failure }));
      });
    },
    async chooseFile(kind) {
      const last = lastOpened[kind] ?? lastOpened.level ?? lastOpened.character;
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: t(`open-${kind}`),
        defaultPath: last ? dirname(last) : app.getPath('home'),
        properties: ['openFile'],
        filters: [
          { name: t(`open-${kind}.files`), extensions: EXTENSIONS[kind] },
          { name: t('open-all-files'), extensions: ['*'] },
        ],
      });
      lastOpened[kind] = filePaths[0] ?? lastOpened[kind];
      return filePaths.length > 0 ? offer(grants, filePaths[0]) : null;
    },
    acceptDrop(path) {
      if (isAbsolute(path) && (isOpenable(path) || isRunFile(path))) return offer(grants, path);
      page.notify(path ? t('drop-refused', { file: quote(basename(path)) }) : t('drop-refused-nameless'));
      return null;
    },
    watchFiles: (paths) => watcher.watch(paths.filter((path) => grants.covers(path))),
    readRecord: (name) => saves.readRecord(name),
    writeRecord: (name, text) => saves.writeRecord(name, text),
    setRecordAside: (name, cause) => saves.setRecordAside(name, cause),
    saveTuning: (text) => saves.write(tuningPath(options, host.configFolder), text).then(offerSaved),
    saveRecording: (text) => saves.writeRecording(text).then(offerSaved),
    saveRun: (course, text) => saves.writeRun(course, text),
    savePhoto: (png) => saves.writePhoto(png),
    writeTrace(index, lines) {
      const { traces, play } = options;
      if (!traces || index >= play.length) return false;
      // A file that is played twice leaves one trace, not two in a row.
      return play.indexOf(play[index]) < index || saves.appendTrace(join(traces, traceName(play[index])), lines);
    },
  } satisfies Partial<Handlers>;
}
