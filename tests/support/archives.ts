import { crc32, deflateRawSync } from 'node:zlib';
import { packTar, type TarHeader } from 'modern-tar';

export type Content = string | Uint8Array;

/** Written field by field, because no zip library will write a lie. */
export interface ZipEntry {
  name: Content;
  content?: Content;
  mode?: number;
  stored?: boolean;
  encrypted?: boolean;
  statedSize?: number;
  statedChecksum?: number;
  localName?: string;
  /** Left out of the list of files at the end. */
  unlisted?: boolean;
}

function fields(...values: [bytes: 2 | 4, value: number][]): Buffer {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

export function zipOf(files: Record<string, Content> | ZipEntry[]): Buffer {
  const entries: ZipEntry[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name, content }));
  const body: Buffer[] = [];
  const listing: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const content = Buffer.from(entry.content ?? '');
    const isStored = entry.stored === true || content.length === 0;
    const data = isStored ? content : deflateRawSync(content);
    const header = (name: Buffer) =>
      fields(
        [2, 20],
        [2, entry.encrypted ? 1 : 0],
        [2, isStored ? 0 : 8],
        [4, 0x5a210000],
        [4, entry.statedChecksum ?? crc32(content)],
        [4, data.length],
        [4, entry.statedSize ?? content.length],
        [2, name.length],
        [2, 0],
      );
    const name = Buffer.from(entry.name);
    const localName = Buffer.from(entry.localName ?? name);
    const local = Buffer.concat([fields([4, 0x04034b50]), header(localName), localName, data]);
    const mode = (entry.mode ?? 0o100644) * 0x10000;
    const tail = fields([2, 0], [4, 0], [4, mode], [4, offset]);
    if (!entry.unlisted) {
      listing.push(Buffer.concat([fields([4, 0x02014b50], [2, 0x0314]), header(name), tail, name]));
    }
    body.push(local);
    offset += local.length;
  }
  const list = Buffer.concat(listing);
  const count = listing.length;
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, list.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([Buffer.concat(body), list, end]);
}

export async function tarOf(
  files: Record<string, Content>,
  others: Omit<TarHeader, 'size'>[] = [],
): Promise<Buffer> {
  const mtime = new Date(0);
  return Buffer.from(
    await packTar([
      ...Object.entries(files).map(([name, content]) => {
        const body = Buffer.from(content);
        return { header: { name, size: body.length, mtime }, body };
      }),
      ...others.map((header) => ({ header: { ...header, size: 0, mtime } })),
    ]),
  );
}
