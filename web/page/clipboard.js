// Joins the game to the browser's clipboard.

/** @typedef {import('./game.js').Game} Game */

const PASTE_LIMIT = 1 << 20; // characters; the game refuses far less, and says why

export class Clipboard {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    /** @type {string | undefined} The text of the paste that the game is about to hear. */
    this.pasted = undefined;
    addEventListener('paste', (event) => {
      if (!(event.target instanceof HTMLInputElement)) {
        this.paste(event.clipboardData?.getData('text') ?? '');
      }
    });
    game.afterFrame.push(() => this.pasted = undefined);
  }

  /** @param {string} text */
  paste(text) {
    this.pasted = text.slice(0, PASTE_LIMIT);
    this.game.post('paste');
  }

  /** The game asks when it hears of a paste, and also when its own Paste button is used. */
  take() {
    if (this.pasted === undefined) {
      this.readLater();
    }
    return this.pasted ?? '';
  }

  async readLater() {
    try {
      this.paste(await navigator.clipboard.readText());
    } catch {
      this.game.post('warning', 'The browser kept the clipboard from the game. Use Ctrl+V.');
    }
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Pages that are not served over HTTPS have no clipboard, so the player copies by hand.
      prompt('Copy this:', text);
    }
  }
}
