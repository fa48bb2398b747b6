// The running game, as the rest of the page sees it: events go in, and frames are asked for.

/** @typedef {import('./tombfall.js').Program} Program */
/** @typedef {import('./outline.js').Outline} Outline */

export class Game {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.running = false;
    /** Whether the last frame drew a picture. A still screen draws only when it changes. */
    this.drew = false;
    /** @type {(() => void)[]} */
    this.afterFrame = [];
  }

  /**
   * Queues an event. The names are in src/platform/browser/host.c.
   * @param {string} name
   */
  post(name, text = '', {x, y} = {x: 0, y: 0}) {
    const pointers = [name, text].map((words) => this.program.allocateUTF8(words));
    this.program._browser_post(pointers[0], pointers[1], x, y);
    pointers.forEach((pointer) => this.program._free(pointer));
  }

  /**
   * Has the game act on an event at once. Browsers open keyboards, file pickers and share sheets
   * only while a tap is being handled, and give a hidden tab no animation frames.
   * @param {string} name
   */
  send(name, text = '', at = {x: 0, y: 0}) {
    this.post(name, text, at);
    this.frame();
  }

  /**
   * Presses and releases a key, by the name that the game's screens give it.
   * @param {string} key
   */
  tap(key) {
    this.post('press', key);
    this.send('release', key);
  }

  frame() {
    if (this.running) {
      this.drew = false;
      this.running = Boolean(this.program._browser_frame());
      this.afterFrame.forEach((job) => job());
    }
  }

  /** The outline of the last picture, as JSON. */
  describe(withLines = true) {
    const pointer = this.program._browser_describe(withLines);
    const text = this.program.UTF8ToString(pointer);
    this.program._free(pointer);
    return text;
  }

  /** @returns {Outline} */
  outline(withLines = true) {
    return JSON.parse(this.describe(withLines));
  }
}
