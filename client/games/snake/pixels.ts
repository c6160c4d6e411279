import { COLUMNS, ROWS } from "../../../shared/games/snake/board.ts";
import { fillBox, NAVY } from "../paint.ts";

/** Everything in this folder is drawn in art pixels, from the board's top left corner. */
export const CELL = 8;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;

export type Context = CanvasRenderingContext2D;

export function centreX(cell: number): number {
  return (cell % COLUMNS + 0.5) * CELL;
}

export function centreY(cell: number): number {
  return (Math.floor(cell / COLUMNS) + 0.5) * CELL;
}

export function blankPicture(width: number, height: number): Context {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}

const sprites = new Map<string, HTMLCanvasElement>();
/** Players can choose any colour, so the cache needs a bound. */
const MAX_SPRITES = 200;

/** Draws `art` centred on a point. Its rows are parted by spaces; a digit is one of `colours`, and a dot is clear. */
export function drawSprite(context: Context, art: string, colours: readonly string[], x: number, y: number): void {
  const key = art + colours;
  if (!sprites.has(key)) {
    if (sprites.size === MAX_SPRITES) sprites.clear();
    const rows = art.split(" "), picture = blankPicture(rows[0].length, rows.length);
    rows.forEach((row, top) =>
      [...row].forEach((digit, left) => digit !== "." && fillBox(picture, colours[+digit], left, top, 1, 1))
    );
    sprites.set(key, picture.canvas);
  }
  const sprite = sprites.get(key)!;
  context.drawImage(sprite, x - (sprite.width >> 1), y - (sprite.height >> 1));
}

const LETTERS = "0123456789+:";
/** Three pixels by five, an octal digit to a row. */
const GLYPHS = "75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 02720 02020".split(" ");

/** Digits on a dark plate, centred on a point. */
export function drawDigits(context: Context, text: string, colour: string, x: number, y: number): void {
  const left = x - text.length * 2;
  fillBox(context, NAVY, left - 1, y - 4, text.length * 4 + 1, 7);
  context.fillStyle = colour;
  context.beginPath();
  [...text].forEach((letter, place) => {
    const glyph = parseInt(GLYPHS[LETTERS.indexOf(letter)], 8);
    for (let bit = 0; bit < 15; bit++) {
      if (glyph >> bit & 1) context.rect(left + place * 4 + 2 - bit % 3, y + 1 - Math.floor(bit / 3), 1, 1);
    }
  });
  context.fill();
}
