// Keeps the game's data folder in localStorage, with one key for each file.
//
// The game works on files in memory. Each file that it changes is stored at the end of that frame,
// so closing the tab loses nothing. Each file that another tab stores is copied in at once, so the
// game merges with it just as it does with a second copy of itself on a desktop.
import {putFile} from './load.js';

/** @typedef {import('./game.js').Game} Game */

export const DATA_FOLDER = '/data';
const KEY_PREFIX = 'tombfall:';
const WRITE_MODES = 3; // O_WRONLY and O_RDWR
const CHUNK = 8192; // well below the most arguments that a call may have

/**
 * One character for each byte.
 * @param {Uint8Array} bytes
 */
export function toByteString(bytes) {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return text;
}

/** @param {string} text */
export function fromByteString(text) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export class Saves {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.files = game.program.FS;
    /** @type {Set<string>} Paths whose state in memory is newer than what is stored. */
    this.unstored = new Set();
    this.due = false;
    this.warned = false;
    this.files.mkdirTree(DATA_FOLDER);
    this.watchWrites();
    this.copyAllIn();
    game.afterFrame.push(() => this.store());
    addEventListener('storage', (event) => this.copyIn(event.key ?? ''));
    // A tab that the browser had frozen has missed those events.
    document.addEventListener('visibilitychange', () => document.hidden || this.copyAllIn());
  }

  watchWrites() {
    const {files} = this;
    const {close, rename, unlink} = files;
    files.close = (stream) => {
      close(stream);
      if ((stream.flags & WRITE_MODES) !== 0) {
        this.noteChange(stream.path);
      }
    };
    files.rename = (from, to) => {
      rename(from, to);
      this.unstored.delete(from);
      this.noteChange(from);
      this.noteChange(to);
    };
    files.unlink = (path) => {
      unlink(path);
      this.noteChange(path);
    };
  }

  /** @param {string} path */
  noteChange(path) {
    if (path.startsWith(`${DATA_FOLDER}/`)) {
      this.unstored.add(path);
      this.due = true;
    }
  }

  /** @param {string} key */
  copyIn(key) {
    const path = `${DATA_FOLDER}/${key.slice(KEY_PREFIX.length)}`;
    if (!key.startsWith(KEY_PREFIX) || this.unstored.has(path)) {
      return;
    }
    const text = localStorage.getItem(key);
    if (text !== null) {
      putFile(this.game.program, path, fromByteString(text));
    } else if (this.files.analyzePath(path).exists) {
      this.files.unlink(path);
    }
    this.unstored.delete(path);
  }

  copyAllIn() {
    try {
      Object.keys(localStorage).forEach((key) => this.copyIn(key));
    } catch (error) {
      this.warn(error);
    }
  }

  /** Files go in the order of their writing, so no stored record names a replay that is not. */
  store() {
    if (!this.due) {
      return;
    }
    this.due = false;
    const exists = (/** @type {string} */ path) => this.files.analyzePath(path).exists;
    const keyOf = (/** @type {string} */ path) => KEY_PREFIX + path.slice(DATA_FOLDER.length + 1);
    try {
      for (const path of this.unstored) {
        if (exists(path)) {
          localStorage.setItem(keyOf(path), toByteString(this.files.readFile(path)));
        } else {
          localStorage.removeItem(keyOf(path));
        }
        this.unstored.delete(path);
      }
      this.warned = false;
    } catch (error) {
      this.warn(error);
    }
  }

  /**
   * The paths of all files in a folder, and in those below it.
   * @returns {string[]}
   */
  list(folder = DATA_FOLDER) {
    return this.files.readdir(folder).filter((name) => !name.startsWith('.')).flatMap((name) => {
      const path = `${folder}/${name}`;
      return this.files.isDir(this.files.analyzePath(path).object.mode) ? this.list(path) : [path];
    });
  }

  /** @param {unknown} error */
  warn(error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (!this.warned) {
      console.warn(error);
      this.warned = true;
      this.game.post('warning', `This browser's storage is ${full ? 'full' : 'turned off'}, so new ` +
        'records last only while this tab is open. Settings can export them.');
    }
  }
}
