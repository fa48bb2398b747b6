// What happens to the tab: it is hidden, closed or made full screen, it loses its picture, or a key
// is pressed that belongs to the browser.

/** @typedef {import('./game.js').Game} Game */

const GESTURES = ['keydown', 'pointerup', 'touchend'];

/**
 * SDL takes every key for itself. These must reach the browser, or a field of the page.
 * @param {KeyboardEvent} event
 */
function belongsToBrowser(event) {
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const modifier = event.key === 'Control' || event.key === 'Meta';
  return event.target instanceof HTMLInputElement || ['F5', 'F11', 'F12'].includes(event.key) ||
    (event.shiftKey && event.key === 'Insert') ||
    (command && !modifier && /^(Key[FLNRTVW]|Equal|Minus|Digit\d|Tab)$/.test(event.code)) ||
    (command && event.key.toLowerCase() === 'v');
}

/** Call before the game starts, so that this hears keys before SDL does. */
export function shareKeys() {
  for (const type of /** @type {const} */ (['keydown', 'keypress'])) {
    addEventListener(type, (event) => belongsToBrowser(event) && event.stopImmediatePropagation());
  }
}

/**
 * A browser allows sound only after a touch or a key, and may take it away again during a call.
 * @param {AudioContext} sound
 */
export function startSoundOnGesture(sound) {
  GESTURES.forEach((type) => addEventListener(type, () => sound.resume(), {capture: true}));
}

/**
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function watchTab(game, canvas) {
  document.addEventListener('visibilitychange', () => game.send(document.hidden ? 'hidden' : 'visible'));
  addEventListener('pagehide', () => game.send('quit')); // ends a run that is under way, and saves it
  addEventListener('pageshow', (event) => event.persisted && location.reload());
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || game.post('windowed'));
  addEventListener('contextmenu', (event) => event.target instanceof HTMLInputElement || event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // asks for the context back
    game.post('away', 'The browser took the picture away.');
  });
  canvas.addEventListener('webglcontextrestored', () => game.program._browser_restore_context());
}

/**
 * @param {Game} game
 * @param {boolean} on
 */
export async function setFullscreen(game, on) {
  try {
    if (on !== Boolean(document.fullscreenElement)) {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    }
  } catch {
    game.post('windowed'); // a browser refuses unless the player has just asked for it
  }
}
