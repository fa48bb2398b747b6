// Shows blocks as elements: menus as rows of large buttons, and panes as copies of the picture.
import {middleOf} from './blocks.js';
import {make, makeArrow, makeButton, Region} from './dom.js';
import {copyPicture, pointIn} from './picture.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./outline.js').Block} Block */
/** @typedef {import('./outline.js').Box} Box */
/** @typedef {import('./outline.js').Part} Part */
/** @typedef {import('./outline.js').Row} Row */

export class Sheet {
  /**
   * @param {Game} game
   * @param {HTMLElement} element
   */
  constructor(game, element) {
    this.game = game;
    this.region = new Region(element);
    /** @type {WeakMap<Element, Box>} */
    this.paneBoxes = new WeakMap();
    this.screen = '';
  }

  /**
   * Call in the frame that drew the picture, while it can still be copied.
   * @param {string} screen
   * @param {Block[]} blocks
   */
  show(screen, blocks) {
    const {element} = this.region;
    this.region.show(blocks, (block) => this.build(block));
    if (screen !== this.screen) {
      this.screen = screen;
      element.scrollTop = 0;
    }
    for (const pane of element.querySelectorAll('canvas')) {
      copyPicture(pane, [/** @type {Box} */ (this.paneBoxes.get(pane))]);
    }
  }

  /** @param {Block} block */
  build(block) {
    switch (block.kind) {
    case 'heading':
      return make('h1', '', block.text);
    case 'pane':
      return this.buildPane(block.box);
    case 'text':
      return make('div', 'text', ...block.rows.map(buildRow));
    case 'targets':
      return make('div', 'targets', ...block.parts.map((part) =>
        makeButton(part.marked ? 'marked' : '', () => this.click(middleOf(part.box)), part.label)));
    case 'menu':
      return make('div', 'menu', ...block.parts.map((part) => this.buildItem(part)));
    }
  }

  /** @param {{x: number, y: number}} at */
  click(at) {
    this.game.post('click', '', at);
    this.game.send('let-go', '', at);
  }

  /** @param {Box} box */
  buildPane(box) {
    const pane = make('canvas', 'pane');
    pane.style.setProperty('--columns', String(box.w));
    pane.style.aspectRatio = `${box.w} / ${box.h}`;
    pane.addEventListener('click', (event) => this.click(pointIn(pane, box, event)));
    this.paneBoxes.set(pane, box);
    return pane;
  }

  /** @param {Part} item */
  buildItem({box, label, value, help, marked}) {
    const pick = (/** @type {string} */ name) => () => this.game.send(name, '', middleOf(box));
    const words = make('span', 'words', make('b', '', label), make('span', 'value', value));
    const button = makeButton('choice', pick('pick'), words, make('small', '', help));
    button.ariaLabel = `${label} ${value}`.trim();
    const arrows = value === '' ? [] :
      [makeArrow('left', `Previous ${label}`, pick('pick-left')), makeArrow('right', `Next ${label}`, pick('pick-right'))];
    return make('div', marked ? 'item marked' : 'item', button, ...arrows);
  }
}

/** @param {Row} row */
function buildRow(row) {
  return make('p', '', ...row.map(({text, color}) => {
    const cell = make('span', '', text);
    cell.style.color = color;
    return cell;
  }));
}
