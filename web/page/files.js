// Files on their way in and out: replays that are dropped, picked, linked to or downloaded, and the
// export of all data.
import {byId, make} from './dom.js';
import {putFile} from './load.js';
import {DATA_FOLDER, fromByteString, toByteString} from './saves.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./saves.js').Saves} Saves */

const MAX_MEGABYTES = 64;
const EXPORT_FORMAT = 'tombfall data 1';
const EXPORT_NAME = /^[\w-][\w.+ -]*(\/[\w-][\w.+ -]*){0,3}$/; // so none leads out of the data folder

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function offerDownload(name, content) {
  const href = URL.createObjectURL(new Blob([content], {type: 'application/octet-stream'}));
  Object.assign(make('a', ''), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Reads an export, as a path and its bytes for each file. Throws if any part of it is wrong.
 * @param {string} text
 * @returns {[string, string][]}
 */
function parseExport(text) {
  const {format, files} = JSON.parse(text);
  if (format !== EXPORT_FORMAT) {
    throw new Error('it is not an export from this game');
  }
  return Object.entries(files).map(([name, content]) => {
    if (!EXPORT_NAME.test(name)) {
      throw new Error(`it holds a file named ${name}`);
    }
    return [`${DATA_FOLDER}/${name}`, atob(content)];
  });
}

export class Files {
  /**
   * @param {Game} game
   * @param {Saves} saves
   */
  constructor(game, saves) {
    this.game = game;
    this.saves = saves;
    this.picker = byId('picker', HTMLInputElement);
    this.picker.addEventListener('change', async () => {
      await this.openAll([...this.picker.files ?? []]);
      this.picker.value = '';
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.openAll([...event.dataTransfer?.files ?? []]);
    });
  }

  /** @param {File[]} files */
  async openAll(files) {
    for (const file of files) {
      try {
        await this.open(file, 'drop', true);
      } catch (error) {
        this.game.post('warning', `${file.name} cannot be opened: ${error instanceof Error ? error.message : error}`);
      }
    }
  }

  /**
   * @param {File} file
   * @param {string} event is what the game hears, if the file is not an export.
   * @param {boolean} chosen says that the player chose the file. An export holds settings and the
   *     race server's address, so one that a link names is never imported.
   */
  async open(file, event, chosen) {
    if (file.size > MAX_MEGABYTES << 20) {
      throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
    }
    if (chosen && /^\s*\{\s*"(format|files)"/.test(await file.slice(0, 100).text())) {
      this.importAll(parseExport(await file.text()));
      return;
    }
    const path = `/tmp/${file.name.replaceAll('/', '_')}`;
    putFile(this.game.program, path, new Uint8Array(await file.arrayBuffer()));
    this.game.post(event, path);
  }

  /**
   * Opens a replay that is kept beside the page, as on a race server.
   * @param {string} address
   * @param {string} event
   */
  async openFromHost(address, event) {
    try {
      const response = await fetch(address, {mode: 'same-origin'});
      if (!response.ok) {
        throw new Error(`the server answered ${response.status}`);
      }
      await this.open(new File([await response.blob()], 'replay.tfr'), event, false);
    } catch (error) {
      this.game.post('warning', `The link's replay cannot be fetched: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** @param {string} path */
  download(path) {
    const {FS} = this.game.program;
    const name = path.slice(path.lastIndexOf('/') + 1);
    offerDownload(name, FS.readFile(path));
    FS.unlink(path);
    this.game.post('notice', `Downloading ${name}`);
  }

  /** @param {string} path */
  read(path) {
    return toByteString(this.game.program.FS.readFile(path));
  }

  exportAll() {
    const files = Object.fromEntries(this.saves.list().map((path) =>
      [path.slice(DATA_FOLDER.length + 1), btoa(this.read(path))]));
    const date = new Date().toISOString().slice(0, 10);
    offerDownload(`tombfall-${date}.json`, JSON.stringify({format: EXPORT_FORMAT, files}, null, 1));
  }

  /** @param {[string, string][]} files */
  importAll(files) {
    const present = new Set(this.saves.list());
    const replaced = files.filter(([path, content]) => present.has(path) && this.read(path) !== content);
    if (replaced.length > 0) {
      if (!confirm(`${replaced.length} of the ${files.length} files differ from those in this browser. Replace ` +
          'them? What is here now will be downloaded first, so that nothing is lost.')) {
        return;
      }
      this.exportAll();
    }
    files.forEach(([path, content]) => putFile(this.game.program, path, fromByteString(content)));
    this.game.send('imported');
  }
}
