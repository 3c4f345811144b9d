import { unpackTar, type ParsedTarEntryWithData } from 'modern-tar';
import { Refusal } from '../../base/refusal';
import { messageOf } from '../../protocol/text';
import type { Budget, Member } from './member';

export async function listTar(bytes: Uint8Array, budget: Budget): Promise<Member[]> {
  try {
    const entries = await unpackTar(bytes, {
      strict: true,
      filter: (header) => {
        budget.spendEntry();
        if (header.size < 0) throw new Error('An entry has a negative size.');
        return header.type !== 'directory';
      },
    });
    return entries.map(toMember);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'malformed',
      `This tar archive is cut off or damaged. ${messageOf(error)} Download or pack it again.`,
    );
  }
}

function toMember({ header, data }: ParsedTarEntryWithData): Member {
  const isLink = header.type === 'symlink' || header.type === 'link';
  return {
    path: header.name,
    size: header.size,
    executableBit: ((header.mode ?? 0) & 0o111) !== 0,
    ...(isLink && { linkTarget: header.linkname ?? '' }),
    read: () =>
      header.type === 'file'
        ? Promise.resolve(data ?? new Uint8Array())
        : Promise.reject(new Refusal('unsupported', 'It is a device or a pipe, not a file.')),
  };
}
