// The controls for play: a stick for one thumb, and buttons for the other.
import {byId, make, Region} from './dom.js';

/** @typedef {import('./game.js').Game} Game */
/** @typedef {import('./outline.js').Part} Part */

const RIGHT_HALF = '2:'; // TOUCH_RIGHT_HALF in src/platform/control_names.h
const DEAD_ZONE = 12; // CSS pixels
const REACH = 44; // beyond this the stick's centre follows the thumb, so turning back is quick
const DIRECTIONS = {'GO UP': [0, -1], 'GO DOWN': [0, 1], 'GO LEFT': [-1, 0], 'GO RIGHT': [1, 0]};

/**
 * Eight ways, as on a pad. A direction that is held lets go a little later than it took hold, so a
 * thumb on the line between two does not chatter.
 * @param {number} x
 * @param {number} y
 * @param {Set<string>} held
 */
function directionsOf(x, y, held) {
  return Object.entries(DIRECTIONS).filter(([name, [east, south]]) => {
    const along = (x * east + y * south) * (held.has(name) ? 1.15 : 1);
    return Math.hypot(x, y) > DEAD_ZONE && 2 * along > Math.abs(x * south + y * east);
  }).map(([name]) => name);
}

/**
 * Follows one finger at a time from the moment that it lands on an element.
 * @param {HTMLElement} element
 * @param {{down(event: PointerEvent): void, move?(event: PointerEvent): void, up(event: PointerEvent): void}} on
 */
export function followFinger(element, on) {
  /** @type {number | undefined} */
  let finger;
  element.addEventListener('pointerdown', (event) => {
    if (finger === undefined || !element.hasPointerCapture(finger)) {
      finger = event.pointerId;
      element.setPointerCapture(finger);
      on.down(event);
    }
  });
  element.addEventListener('pointermove', (event) => event.pointerId === finger && on.move?.(event));
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    element.addEventListener(type, (event) => {
      if (event.pointerId === finger) {
        finger = undefined;
        on.up(event);
      }
    });
  }
  // Without this, iOS shows a magnifier under a resting thumb and zooms on a double tap.
  element.addEventListener('touchstart', (event) => event.preventDefault(), {passive: false});
}

/** One player's stick and buttons. */
class Hand {
  /**
   * @param {Game} game
   * @param {Part[]} parts
   */
  constructor(game, parts) {
    this.game = game;
    this.prefix = parts[0].marked ? RIGHT_HALF : '';
    this.knob = make('div', 'knob');
    this.stick = make('div', 'stick', this.knob);
    this.home = {x: 0, y: 0};
    this.centre = {x: 0, y: 0};
    /** @type {Set<string>} */
    this.held = new Set();
    const zone = make('div', 'stick-zone', this.stick);
    followFinger(zone, {
      down: (event) => this.takeStick(event),
      move: (event) => this.moveStick(event),
      up: () => this.dropStick(),
    });
    this.element = make('div', 'hand', zone, make('div', 'thumbs', ...parts.map((part) => this.buildButton(part))));
  }

  letGo() {
    [...this.held].forEach((name) => this.hold(name, false));
  }

  /**
   * @param {string} name
   * @param {boolean} down
   */
  hold(name, down) {
    if (down !== this.held.has(name)) {
      this.held[down ? 'add' : 'delete'](name);
      this.game.post(down ? 'press' : 'release', this.prefix + name);
    }
  }

  /** @param {Part} part */
  buildButton({label}) {
    const button = make('button', '', label);
    button.dataset.key = label;
    const set = (/** @type {boolean} */ down) => () => {
      button.classList.toggle('held', down);
      this.hold(label, down);
    };
    followFinger(button, {down: set(true), up: set(false)});
    return button;
  }

  /**
   * A touch on the stick steers at once, like a D-pad. A touch beside it brings the stick there.
   * @param {PointerEvent} event
   */
  takeStick(event) {
    const {left, top, width} = this.stick.getBoundingClientRect();
    this.home = {x: left + width / 2, y: top + width / 2};
    const onStick = Math.hypot(event.clientX - this.home.x, event.clientY - this.home.y) <= width / 2;
    this.centre = onStick ? {...this.home} : {x: event.clientX, y: event.clientY};
    this.moveStick(event);
  }

  /** @param {PointerEvent} event */
  moveStick(event) {
    const [far, low] = [event.clientX - this.centre.x, event.clientY - this.centre.y];
    const kept = Math.min(1, REACH / Math.hypot(far, low));
    const [x, y] = [far * kept, low * kept];
    this.centre = {x: event.clientX - x, y: event.clientY - y};
    this.stick.style.translate = `${this.centre.x - this.home.x}px ${this.centre.y - this.home.y}px`;
    this.knob.style.translate = `${x}px ${y}px`;
    this.steer(directionsOf(x, y, this.held));
  }

  dropStick() {
    this.stick.style.translate = this.knob.style.translate = '';
    this.steer([]);
  }

  /** @param {string[]} wanted */
  steer(wanted) {
    Object.keys(DIRECTIONS).forEach((name) => this.hold(name, wanted.includes(name)));
  }
}

export class Thumbs {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.deck = new Region(byId('deck'));
    /** @type {Hand[]} */
    this.hands = [];
  }

  /** @param {Part[]} parts are empty on a screen where no one steers. */
  show(parts) {
    const sides = [false, true].map((right) => parts.filter((part) => part.marked === right));
    this.deck.show(sides.filter((side) => side.length > 0), (side) => {
      const hand = new Hand(this.game, side);
      this.hands.push(hand);
      return hand.element;
    });
    this.hands.filter((hand) => !hand.element.isConnected).forEach((hand) => hand.letGo());
    this.hands = this.hands.filter((hand) => hand.element.isConnected);
  }
}
