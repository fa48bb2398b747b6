// Links: the one that opened the page, and those that the player sends.

/** @typedef {import('./files.js').Files} Files */
/** @typedef {import('./game.js').Game} Game */

const READ_LIMIT = 1 << 20; // characters; the game refuses far less, and says why

/** The page's own address, without the run that it may name. */
export function pageAddress() {
  return location.origin + location.pathname;
}

/**
 * Gives the game the link that the page was opened by, and any that is later put in its address.
 * @param {Game} game
 * @param {Files} files
 */
export function followLinks(game, files) {
  const follow = () => {
    const query = new URLSearchParams(location.search);
    const [watch, race, code] = ['watch', 'race', 'code'].map((name) => query.get(name));
    if (location.hash.startsWith('#run=')) {
      game.post('link', location.hash.slice(0, READ_LIMIT));
    } else if (code !== null) {
      game.post('link', `?code=${code.trim().slice(0, READ_LIMIT)}`);
    } else if (watch !== null) {
      files.openFromHost(watch, 'drop');
    } else if (race !== null) {
      files.openFromHost(race, 'race');
    }
  };
  follow();
  addEventListener('hashchange', follow);
}

/**
 * @param {Game} game
 * @param {string} url
 */
export async function sendLink(game, url) {
  try {
    await navigator.share({title: 'Tombfall', url});
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) {
      game.post('warning', 'The browser would not send the link. Copy it instead.');
    }
  }
}
