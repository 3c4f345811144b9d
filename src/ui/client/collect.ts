import type { DroppedFile } from '../../worker/api';
import { useEffect } from 'react';

type PathTest = (path: string) => boolean;

export function fromFileList(files: Iterable<File>): DroppedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function membersOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const members: FileSystemEntry[] = [];
  // Each call gives the next hundred or so.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return members;
    for (const member of batch) members.push(member);
  }
}

/** A member that cannot be read fails the whole folder: a skill must not be judged on a part. */
async function filesUnder(entry: FileSystemEntry, isSkipped?: PathTest): Promise<DroppedFile[]> {
  if (isSkipped?.(entry.fullPath)) return [];
  if (isFolder(entry)) {
    const members = await membersOf(entry);
    return (await Promise.all(members.map((member) => filesUnder(member, isSkipped)))).flat();
  }
  if (!isFile(entry)) return [];
  const path = entry.fullPath.replace(/^\//, '');
  const file = await new Promise<File>((resolve, reject) =>
    entry.file(resolve, () =>
      reject(new Error(`The browser could not read ${path}. Zip the folder and drop the zip.`)),
    ),
  );
  return [{ path, file }];
}

export function fromText(text: string): DroppedFile[] {
  return text.trim() === '' ? [] : [{ path: 'Pasted text', file: new Blob([text]) }];
}

/** Call it during the drop or the paste: the browser empties a transfer once its event is over. */
export async function fromTransfer(
  transfer: DataTransfer,
  isSkipped?: PathTest,
): Promise<DroppedFile[]> {
  const items = Array.from(transfer.items).filter(({ kind }) => kind === 'file');
  if (items.length === 0) return fromText(transfer.getData('text/plain'));
  const groups = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry, isSkipped);
    const file = item.getAsFile();
    return file ? fromFileList([file]) : [];
  });
  return (await Promise.all(groups)).flat();
}

let dropTaker: ((transfer: DataTransfer) => void) | undefined;

/** While the component is shown, whatever is dropped on the page goes to it. */
export function useDropTaker(take: (transfer: DataTransfer) => void): void {
  useEffect(() => {
    dropTaker = take;
    return () => {
      dropTaker = undefined;
    };
  }, [take]);
}

/** Whether a component took the drop. */
export function offerDrop(transfer: DataTransfer): boolean {
  dropTaker?.(transfer);
  return dropTaker !== undefined;
}
