// What the game says of the screen that it has drawn; see src/view/outline.h.

/** In the pixels of the game's picture, which is 480 by 270. */
export interface Box {x: number; y: number; w: number; h: number}

export interface Part {
  kind: 'panel' | 'picture' | 'maze' | 'strip' | 'heading' | 'menu' | 'item' | 'target' | 'tile' | 'group' |
    'button' | 'thumb' | 'field' | 'note' | 'toast' | 'omitted';
  box: Box;
  label: string;
  value: string;
  help: string;
  marked: boolean;
}

export interface Line {box: Box; text: string; color: [number, number, number]}

export interface Outline {screen: string; overlay: boolean; parts: Part[]; lines: Line[]}

/** A row of text. Several cells are spread across the width. */
export type Row = {text: string; color: string}[];

/** One of the things that are stacked on a phone's screen. */
export type Block =
  {kind: 'heading'; text: string} |
  {kind: 'pane'; box: Box} |
  {kind: 'text'; rows: Row[]} |
  {kind: 'targets'; parts: Part[]} |
  {kind: 'menu'; parts: Part[]} |
  {kind: 'group'; box: Box; title: string; help: string; parts: Part[]};
