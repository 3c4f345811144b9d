/**
 * The folders of `src`, lowest first. A folder imports only from those before it in its parent's
 * line, types included. A folder's own files come after its sub-folders, unless the line places
 * one by name.
 * @type {Readonly<Record<string, string>>}
 */
export const FOLDER_ORDER = {
  src: 'engine worker cli ui',

  ui: `styles route state client kit keyboard page list subject threat findings
       skill server alerts kinds intake overview policy empty share frame`,
  'ui/alerts': 'parts advice contexts detail list reachability summary what-if',
};
