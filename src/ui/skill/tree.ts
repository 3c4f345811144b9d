interface TreeLine<File> {
  readonly name: string;
  readonly depth: number;
  /** Null for a folder. */
  readonly file: File | null;
}

// Deeper folders stay part of the file's name.
const DEEPEST = 6;

/** Files in tree order, each folder once before its members, and a folder's own files first. */
export function treeLines<File extends { path: string }>(files: readonly File[]): TreeLine<File>[] {
  const placed = files.map((file) => {
    const segments = file.path.split('/');
    const folders = segments.slice(0, Math.min(DEEPEST, segments.length - 1));
    const name = segments.slice(folders.length).join('/');
    return {
      file,
      folders,
      name,
      key: `${folders.map((folder) => `1${folder}\0`).join('')}0${name}`,
    };
  });
  placed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  return placed.flatMap(({ file, folders, name }, index) => {
    const before = placed[index - 1]?.folders ?? [];
    const firstNew = folders.findIndex((folder, depth) => folder !== before[depth]);
    const opened = folders
      .map((folder, depth): TreeLine<File> => ({ name: folder, depth, file: null }))
      .slice(firstNew === -1 ? folders.length : firstNew);
    return [...opened, { name, depth: folders.length, file }];
  });
}
