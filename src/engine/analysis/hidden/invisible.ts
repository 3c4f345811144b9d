import { textOf } from '../files/text';
import type { Encoded } from './encodings';

const INVISIBLE_RUN =
  /(?:[\ufe00-\ufe0f]|[\u200b-\u200f\u2060-\u2064\ufeff\u180e]|\udb40[\udc00-\uddef]){4,20000}/g;
const WAVING_FLAG = '\u{1F3F4}';
const TAGS = 0xe0000;
const SELECTORS = 0xfe00;
const MORE_SELECTORS = 0xe0100;

/** Runs of invisible characters, with the message that they spell where one can be read. */
export function invisibleMessages(text: string): Encoded[] {
  return [...text.matchAll(INVISIBLE_RUN)].flatMap(({ 0: run, index: offset }): Encoded[] => {
    const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
    const tags = points.filter((point) => point >= TAGS && point < MORE_SELECTORS);
    // The flags of England, Scotland and Wales are spelled with a few tag characters.
    if (tags.length <= 7 && text.startsWith(WAVING_FLAG, offset - 2)) return [];
    const message = (encoding: string, bytes: readonly number[]): Encoded[] => [
      { offset, encoding, invisible: true, text: textOf(Uint8Array.from(bytes)) },
    ];
    if (tags.length >= 4) {
      return message(
        'Unicode tag characters',
        tags.map((point) => point - TAGS),
      );
    }
    const selected = points.flatMap(selectorByte);
    if (selected.length >= 4 && new Set(selected).size > 2) {
      return message('variation selectors', selected);
    }
    const varied = points.length >= 16 && new Set(points).size > 1;
    return varied ? message('zero-width characters', zeroWidthBytes(points)) : [];
  });
}

function selectorByte(point: number): number[] {
  if (point >= MORE_SELECTORS) return [point - MORE_SELECTORS + 16];
  return point >= SELECTORS && point < SELECTORS + 16 ? [point - SELECTORS] : [];
}

/** Two characters stand for bits. ASCII starts with a zero bit, so the first of them is zero. */
function zeroWidthBytes(points: readonly number[]): number[] {
  const [zero, one] = new Set(points);
  const bits = points.map((point) => (point === zero ? '0' : point === one ? '1' : '')).join('');
  return (bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
}
