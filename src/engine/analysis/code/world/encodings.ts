import { type Value, isKnown, literal, mix, taintsOf } from './value';
import type { World } from './world';

export type Encoding = 'base64' | 'hex' | 'rot13' | 'packing';

const DECODERS: Readonly<Record<Encoding, (text: string) => string | undefined>> = {
  base64: (text) => {
    const digits = text.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
    return /^[A-Za-z\d+/]*$/.test(digits) && digits.length % 4 !== 1 ? atob(digits) : undefined;
  },
  hex: (text) =>
    /^[\da-f\s]*$/i.test(text)
      ? text.replace(/\s/g, '').replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)))
      : undefined,
  rot13: (text) =>
    text.replace(/[a-z]/gi, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
    ),
  packing: () => undefined,
};

/** The decoded value, with its text where that is known and readable. */
export function decode(value: Value, encoding: Encoding, world: World): Value {
  const mark = world.source(
    'decoded',
    encoding,
    `Decodes ${encoding === 'packing' ? 'packed data' : encoding}`,
  );
  // PowerShell encodes UTF-16, in which every other byte of plain text is zero.
  const text = isKnown(value) ? DECODERS[encoding](value.text)?.replaceAll('\0', '') : undefined;
  const readable = text !== undefined && !/[^\t\n\r -~\u0080-\uffff]/.test(text);
  return readable ? literal(text, taintsOf([value, mark])) : mix([value, mark]);
}

export function encode(value: Value, world: World): Value {
  return mix([value, world.source('encoded', 'encoding', 'Encodes it')]);
}
