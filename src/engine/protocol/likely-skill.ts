const IN_FOLDER_OR_PACKAGE = /\/|\.(?:zip|skill|md)$/i;

/** A guess from names, good only for choosing which code to fetch first: content decides the rest. */
export function areLikelySkills(files: readonly { readonly path: string }[]): boolean {
  return files.every(({ path }) => IN_FOLDER_OR_PACKAGE.test(path));
}
