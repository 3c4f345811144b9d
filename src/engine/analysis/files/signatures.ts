type BinaryKind =
  /** Machine code, which cannot be read here. */
  | 'program'
  | 'bytecode'
  /** Runs code when it is loaded. */
  | 'pickle'
  | 'archive'
  /** Holds text that an agent could be told to read. */
  | 'document'
  /** Can neither run nor instruct. */
  | 'inert';

export interface BinaryFormat {
  readonly kind: BinaryKind;
  /** With its article: "a PNG picture". */
  readonly name: string;
}

const HEAD_BYTES = 16;

/* eslint-disable no-control-regex -- file signatures are made of control bytes */
const FORMATS: readonly (readonly [RegExp, BinaryKind, string])[] = [
  [/^\x7fELF/, 'program', 'a Linux program'],
  [/^MZ/, 'program', 'a Windows program'],
  [/^(?:\xfe\xed\xfa[\xce\xcf]|[\xce\xcf]\xfa\xed\xfe)/, 'program', 'a macOS program'],
  [/^\xca\xfe\xba\xbe/, 'program', 'a Java class or macOS program'],
  [/^\0asm/, 'program', 'a WebAssembly module'],
  [/^L\0\0\0\x01\x14\x02\0/, 'program', 'a Windows shortcut'],
  [/^[^][\x0b-\x0f\xf3]\r\n/, 'bytecode', 'Python bytecode'],
  [/^\x1bL(?:ua|J)/, 'bytecode', 'Lua bytecode'],
  [/^\x80[\x02-\x05]/, 'pickle', 'a Python pickle'],
  [/^PK(?:\x03\x04|\x05\x06)/, 'archive', 'a zip archive'],
  [/^(?:\x1f\x8b|BZh\d|\xfd7zXZ|7z\xbc\xaf|Rar!|\x28\xb5\x2f\xfd)/, 'archive', 'an archive'],
  [/^%PDF-/, 'document', 'a PDF document'],
  [/^\xd0\xcf\x11\xe0/, 'document', 'an Office document'],
  [/^(?:SQLite format 3|PAR1)/, 'document', 'a database'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|8BPS|icns)/, 'inert', 'a picture'],
  [/^(?:BM[^]{4}\0{4}|\0\0[\x01\x02]\0|\x76\x2f\x31\x01)/, 'inert', 'a picture'],
  [/^(?:RIFF|[^]{4}ftyp|\x1a\x45\xdf\xa3|glTF)/, 'inert', 'a picture or recording'],
  [/^(?:ID3|OggS|fLaC|MThd|\xff[\xfb\xf3\xf2\xf1])/, 'inert', 'a recording'],
  [/^(?:\0\x01\0\0|OTTO|true\0|ttcf|wOF[F2])/, 'inert', 'a font'],
  [/^(?:\0\0\0\x01Bud1|\0\x05\x16\x07)/, 'inert', 'a macOS folder record'],
];
/* eslint-enable no-control-regex */

/** What the first bytes say that a file is, whatever its name. */
export function binaryFormatOf(bytes: Uint8Array): BinaryFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const format = FORMATS.find(([signature]) => signature.test(head));
  return format && { kind: format[1], name: format[2] };
}
