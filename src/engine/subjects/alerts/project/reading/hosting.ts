// A server that hosts the whole of node_modules lets a page load any package by its address.

/** The folder or a scope in it, with no package's name after it. */
const WHOLE_FOLDER = /node_modules(?:[\\/]@[\w.-]+)?[\\/]{0,2}(?=[*$"'`\s;,):]|$)/gm;
/** The rest of `join('node_modules', 'name')`, which is read as a name like any other. */
const NAMES_ONE = /^["'`],\s*["'`](?:\w|@[\w.-]+(?:\/|["'`],\s*["'`])\w)/;
const COMMENT_OR_EXCLUSION =
  /\n\s*(?:\/\/|\/?\*|#).*$|(?:exclu|ignor|skip|external)\w*["']?\s*[:=(]\s*(?:\[[^\]]*|[^\n,;]*)$/i;
const CONTEXT = 300;
const IN_CODE =
  /(?:static(?:_?(?:files|dirs?|folder|assets))*|\bserve(?:Dir|Handler|Index)|\bsirv|\bsend(?:File|_file|_from_directory)|publicDir|contentBase)["']?\s*[(:=]|\bstatic["']|["'](?:serve-handler|koa-send|http-server|sirv)["']/i;
const IN_SETTINGS =
  /\b(?:alias|root|DocumentRoot|serve|(?:http|live)[.-]server|browser-sync|static|public\w*|www|html|htdocs)\b/i;
const OWN_FOLDER =
  /(?:static|\bsirv|\bserve)\(\s*(?:(?:path\.)?(?:join|resolve)\(\s*)?(?:(?:__dirname|import\.meta\.dirname|process\.cwd\(\)|["'`]\.\/?["'`])\s*(?:\)|,\s*\{))/i;

export interface Hosting {
  /** The line that names the whole of node_modules. It may be served from another file. */
  readonly modulesAt?: number;
  readonly servesFiles: boolean;
}

/** `isBesideModules` is whether the file's own folder holds node_modules. */
export function hostingOf(text: string, isCode: boolean, isBesideModules: boolean): Hosting {
  const before = (index: number): string => `\n${text.slice(Math.max(0, index - CONTEXT), index)}`;
  const after = (index: number): string => text.slice(index, index + CONTEXT);
  const lineAround = (index: number): string =>
    before(index).replace(/^[^]*\n/, '') + after(index).replace(/\n[^]*/, '');
  const named = [...text.matchAll(WHOLE_FOLDER)].find(
    ({ 0: folder, index }) =>
      !NAMES_ONE.test(after(index + folder.length)) &&
      !COMMENT_OR_EXCLUSION.test(before(index)) &&
      (isCode || IN_SETTINGS.test(lineAround(index))),
  );
  const found = named ?? (isCode && isBesideModules ? OWN_FOLDER.exec(text) : undefined);
  return {
    modulesAt: found ? text.slice(0, found.index).split('\n').length : undefined,
    servesFiles: isCode ? IN_CODE.test(text) : named !== undefined,
  };
}
