// A real text field in place of the game's own, so that a phone shows its keyboard.
import {byId, setText} from './dom.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./outline.js').Part} Part */

export class Field {
  /** @param {Game} game */
  constructor(game) {
    this.form = byId('field');
    this.input = byId('field-text', HTMLInputElement);
    this.input.addEventListener('input', () => game.send('field', this.input.value));
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      game.tap('ENTER');
    });
    /** What the game held when it last spoke. */
    this.text = '';
  }

  /** @param {Part} [part] */
  show(part) {
    const opens = Boolean(this.form.hidden && part);
    this.form.hidden = !part;
    if (!part) {
      return;
    }
    setText(byId('field-help'), part.help);
    setText(byId('field-refusal'), part.label);
    this.input.inputMode = part.marked ? 'numeric' : 'text';
    if (opens || (part.value !== this.text && part.value !== this.input.value)) {
      this.input.value = part.value;
    }
    this.text = part.value;
    if (opens) {
      this.input.focus();
    }
  }
}
