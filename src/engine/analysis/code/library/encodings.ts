import { type Encoding, decode, encode } from '../world/encodings';
import { UNKNOWN, type Value, literal, mix, taintOf } from '../world/value';
import { isChosenAmount } from '../world/sizes';
import type { World } from '../world/world';
import { ANY, BUILT_IN, METHOD, type Model, argument, model } from './model';

const decoder =
  (encoding: Encoding): Model['run'] =>
  (call) =>
    decode(argument(call, 0), encoding, call.world);

function encodingNamed(name: string): Encoding | undefined {
  if (/^base.?64/i.test(name)) return 'base64';
  if (/^rot.?13/i.test(name)) return 'rot13';
  if (/^(?:zlib|zip|bz2)/.test(name)) return 'packing';
  return name.startsWith('hex') ? 'hex' : undefined;
}

function spelt(codes: readonly Value[], world: World): Value {
  const characters = codes.map(({ number }) =>
    number === undefined ? UNKNOWN.text : String.fromCharCode(number),
  );
  const mark = world.source('decoded', 'character codes', 'Spells text from character codes');
  // A lone line break or quotation mark is written this way for convenience.
  const convenient = codes.length === 1 && /[\s"'`\\]/.test(characters.join(''));
  return literal(characters.join(''), mix(convenient ? codes : [...codes, mark]).taints);
}

export const ENCODING_MODELS: readonly Model[] = [
  model(
    ANY,
    'b64decode urlsafe_b64decode standard_b64decode decodebytes a2b_base64 atob',
    decoder('base64'),
  ),
  model(/^(?:zlib|gzip|bz2|lzma)$/, 'decompress GzipFile inflateSync gunzipSync', (call) => {
    const packed = argument(call, 0, 'fileobj');
    const isSent =
      taintOf(packed, 'request') ??
      (packed.taints.length === 1 ? taintOf(packed, 'parameter') : undefined) ??
      taintOf(packed, 'input')?.label === 'standard input';
    if (isSent) call.world.act('chosen_allocation');
    return undefined;
  }),
  model(ANY, 'fromhex unhexlify a2b_hex b16decode', decoder('hex')),
  model(
    ANY,
    'b32decode b85decode a85decode decompress inflateSync gunzipSync brotliDecompressSync decrypt',
    decoder('packing'),
  ),
  model(/^codecs$/, 'decode encode', (call) => {
    const encoding = encodingNamed(argument(call, 1, 'encoding').text);
    return encoding ? decode(argument(call, 0), encoding, call.world) : argument(call, 0);
  }),
  model(/^(?:Buffer|buffer\.Buffer|)$/, 'from Buffer bytes bytearray', (call) => {
    const value = argument(call, 0);
    const encoding = encodingNamed(argument(call, 1).text);
    if (encoding) return decode(value, encoding, call.world);
    if (value.number !== undefined || isChosenAmount(value)) return undefined;
    return value.items?.length ? spelt(value.items, call.world) : value;
  }),
  model(BUILT_IN, 'chr', ({ args, world }) => spelt(args, world)),
  model(/^String$/, 'fromCharCode fromCodePoint', ({ args, world }) => spelt(args, world)),
  model(/^String\.fromCharCode$/, 'apply', ({ args, world }) =>
    spelt(args[1]?.items ?? args, world),
  ),
  model(BUILT_IN, 'unescape decodeURIComponent', (call) => {
    const { text, taints } = argument(call, 0);
    return literal(
      text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
      taints,
    );
  }),
  model(ANY, 'b64encode urlsafe_b64encode b32encode hexlify btoa', (call) =>
    encode(argument(call, 0), call.world),
  ),
  model(METHOD, 'toString', ({ receiver, args: [format], world }) =>
    format && encodingNamed(format.text) ? encode(receiver, world) : undefined,
  ),
  model(ANY, 'encrypt createCipheriv', ({ args, world }) =>
    mix([...args, world.source('encrypted', 'encryption', 'Encrypts it')]),
  ),
];
