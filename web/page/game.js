// The running game, as the rest of the page sees it: events go in, and frames are asked for.

/** @typedef {import('./tombfall.js').Program} Program */

export class Game {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.ended = false;
    /** @type {(() => void)[]} */
    this.afterFrame = [];
  }

  /**
   * Queues an event. The names are in src/platform/browser/host.c.
   * @param {string} name
   */
  post(name, text = '') {
    const pointers = [name, text].map((words) => this.program.allocateUTF8(words));
    this.program._browser_post(pointers[0], pointers[1], 0, 0);
    pointers.forEach((pointer) => this.program._free(pointer));
  }

  /** Does a frame now. A hidden tab gets no animation frames, so its events need this. */
  frame() {
    if (!this.ended) {
      this.ended = !this.program._browser_frame();
      this.afterFrame.forEach((job) => job());
    }
  }
}
