// Rearranges a screen's outline as one column of blocks, for a phone.
//
// A panel that fits the phone's width at a readable size is shown as the game drew it. A wider one,
// or one around a menu, is shown as its text.

/** @typedef {import('./outline.js').Block} Block */
/** @typedef {import('./outline.js').Box} Box */
/** @typedef {import('./outline.js').Line} Line */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Part} Part */
/** @typedef {import('./outline.js').Row} Row */

const WIDEST_PANE = 290;
const COLUMN = 40; // boxes whose left edges are about this close are read as one column
const BANNER_TOP = 5; // what starts above this comes first, in whichever column it is
const LINE_SPACING = 10; // within a paragraph

/**
 * @param {Outline} outline
 * @param {Part['kind'][]} kinds
 */
export function partsOf(outline, ...kinds) {
  return outline.parts.filter((part) => kinds.includes(part.kind));
}

/** @param {Box} box */
export function middleOf(box) {
  return {x: box.x + box.w / 2, y: box.y + box.h / 2};
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
function holds(outer, inner) {
  const {x, y} = middleOf(inner);
  return x >= outer.x && x < outer.x + outer.w && y >= outer.y && y < outer.y + outer.h;
}

/**
 * Lines at one height become the cells of a row, and the lines of a paragraph are joined.
 * @param {Line[]} lines
 * @returns {Row[]}
 */
function rowsOf(lines) {
  /** @type {Line[][]} */
  const levels = [];
  for (const line of [...lines].sort((a, b) => a.box.y - b.box.y)) {
    const last = levels.at(-1);
    if (last && line.box.y - last[0].box.y < LINE_SPACING / 2) {
      last.push(line);
    } else {
      levels.push([line]);
    }
  }
  /** @type {Row[]} */
  const rows = [];
  levels.forEach((level, i) => {
    const row = level.sort((a, b) => a.box.x - b.box.x).map(({text, color}) => ({text, color: `rgb(${color})`}));
    const above = rows.at(-1);
    if (above?.length === 1 && row.length === 1 && above[0].color === row[0].color &&
        level[0].box.y - levels[i - 1][0].box.y === LINE_SPACING) {
      above[0].text += ` ${row[0].text}`;
    } else {
      rows.push(row);
    }
  });
  return rows;
}

/**
 * The tabs, the menus and the groups of controls of a screen.
 * @param {Outline} outline
 * @returns {Block[]}
 */
export function controlBlocks(outline) {
  const groups = partsOf(outline, 'group');
  const ungrouped = (/** @type {Part['kind']} */ kind) =>
    partsOf(outline, kind).filter((part) => !groups.some((group) => holds(group.box, part.box)));
  /** @type {Block[]} */
  const blocks = [{kind: 'targets', parts: ungrouped('target')}, {kind: 'menu', parts: ungrouped('item')}];
  for (const {box, label, help} of groups) {
    const parts = partsOf(outline, 'item', 'target', 'tile').filter((part) => holds(box, part.box));
    blocks.push({kind: 'group', box, title: label, help, parts});
  }
  return blocks.filter((block) => 'parts' in block && block.parts.length > 0);
}

/**
 * All of a screen, in reading order.
 * @param {Outline} outline
 * @returns {Block[]}
 */
export function uprightBlocks(outline) {
  const items = partsOf(outline, 'item');
  const help = items.find((item) => item.marked)?.help ?? '';
  const shownElsewhere = partsOf(outline, 'menu', 'heading', 'target', 'omitted', 'picture', 'group');
  let lines = outline.lines.filter((line) =>
    !shownElsewhere.some((part) => holds(part.box, line.box)) && !(line.text.length > 3 && help.includes(line.text)));
  /** @type {{box: Box, block: Block}[]} */
  const placed = partsOf(outline, 'picture').map(({box}) => ({box, block: {kind: 'pane', box}}));
  const addText = (/** @type {Line[]} */ some, /** @type {number} */ x) => some.length > 0 &&
    placed.push({box: {...some[0].box, x}, block: {kind: 'text', rows: rowsOf(some)}});

  const [menu] = partsOf(outline, 'menu');
  const replaced = partsOf(outline, 'omitted', 'picture', 'group');
  const panels = partsOf(outline, 'panel').map((panel) => panel.box);
  for (const [i, box] of panels.entries()) {
    const inside = lines.filter((line) => holds(box, line.box));
    const nested = panels.slice(0, i).some((outer) => holds(outer, box) && outer.w >= box.w && outer.h >= box.h);
    lines = lines.filter((line) => !inside.includes(line));
    if (nested || replaced.some((part) => holds(part.box, box) || holds(box, part.box))) {
      addText(inside, box.x);
    } else if (menu && holds(box, menu.box)) {
      addText(inside.filter((line) => line.box.y < menu.box.y), menu.box.x);
      addText(inside.filter((line) => line.box.y >= menu.box.y), menu.box.x);
    } else if (box.w > WIDEST_PANE) {
      addText(inside, box.x);
    } else {
      placed.push({box, block: {kind: 'pane', box}});
    }
  }
  if (!outline.overlay) {
    const top = Math.min(...[...panels, ...placed.map(({box}) => box)].map((box) => box.y));
    addText(lines.filter((line) => line.box.y < top), -Infinity);
    addText(lines.filter((line) => line.box.y >= top), Infinity);
  }
  for (const block of controlBlocks(outline)) {
    if (block.kind === 'group') {
      placed.push({box: block.box, block});
      continue;
    }
    const first = 'parts' in block ? block.parts[0].box : menu.box;
    const around = panels.find((box) => holds(box, first));
    const box = block.kind === 'menu' ? menu.box : around ? {...around, y: around.y - 1} : first;
    placed.push({box, block});
  }
  const column = (/** @type {Box} */ box) => Math.floor(box.x / COLUMN);
  const isBanner = (/** @type {Box} */ box) => Number(box.y < BANNER_TOP);
  placed.sort((a, b) => isBanner(b.box) - isBanner(a.box) || column(a.box) - column(b.box) || a.box.y - b.box.y);
  /** @type {Block[]} */
  const headings = partsOf(outline, 'heading').map(({label}) => ({kind: 'heading', text: label}));
  return [...headings, ...placed.map(({block}) => block)];
}
