// The bar of buttons that stands in for a screen's keys.
import {partsOf} from './blocks.js';
import {byId, make, makeArrow, makeButton, Region} from './dom.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {{label: string, key: string}} Button */

/**
 * A hint names one key of a pair, such as the right arrow for "Seek", and means both.
 * @type {Record<string, [string, string, string, string]>} Each key, and then each arrow.
 */
const PAIRS = {
  RIGHT: ['LEFT', 'RIGHT', 'left', 'right'],
  UP: ['DOWN', 'UP', 'down', 'up'],
  DOWN: ['UP', 'DOWN', 'up', 'down'],
  PAGEDOWN: ['PAGEUP', 'PAGEDOWN', 'left', 'right'],
};

/**
 * @param {Outline} outline
 * @returns {Button[]}
 */
function buttonsOf(outline) {
  const hasMenu = partsOf(outline, 'item').length > 0;
  const tabs = partsOf(outline, 'target').map(({label}) => label.toUpperCase());
  // Menus and tabs have buttons of their own.
  const needless = (/** @type {Button} */ {key, label}) => tabs.includes(label.toUpperCase()) ||
    (hasMenu && (key === 'ENTER' || label === 'Change' || label === 'Next page'));
  const buttons = partsOf(outline, 'button').map(({label, value}) => ({label, key: value}))
    .filter((button) => !needless(button));
  if (outline.screen !== 'title' && !buttons.some(({key}) => key === 'ESC')) {
    buttons.push({label: 'Back', key: 'ESC'});
  }
  return buttons;
}

export class Buttons {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.region = new Region(byId('buttons'));
  }

  /** @param {Outline} outline */
  show(outline) {
    this.region.show(buttonsOf(outline), (button) => this.build(button));
  }

  /** @param {Button} button */
  build({label, key}) {
    const tap = (/** @type {string} */ name) => () => this.game.tap(name);
    if (!(key in PAIRS)) {
      const button = makeButton('', tap(key), label);
      // A browser sends no click for a tap that is made while another thumb is on the stick.
      button.addEventListener('touchend', (event) => {
        if (event.touches.length > 0) {
          event.preventDefault();
          this.game.tap(key);
        }
      });
      return button;
    }
    const [first, second, firstArrow, secondArrow] = PAIRS[key];
    return make('div', 'pair', makeArrow(firstArrow, `${label} ${firstArrow}`.trim(), tap(first)),
      make('span', '', label), makeArrow(secondArrow, `${label} ${secondArrow}`.trim(), tap(second)));
  }
}
