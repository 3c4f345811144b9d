/**
 * The folders of `src`, lowest first. A folder imports only from those before it in its parent's
 * line, types included. A folder's own files come after its sub-folders, unless the line places
 * them, all as `.` or one by name. A `*` stands for every other kind of subject, which is a folder
 * with a `kind.ts`. Those may build on the kinds that are named, and not on one another.
 * @type {Readonly<Record<string, string>>}
 */
export const FOLDER_ORDER = {
  src: 'engine worker cli ui',

  engine: `protocol base io packages analysis scan threat policy subjects
           workspace intake output entries`,
  'engine/protocol': '. views',
  'engine/io': 'text csv formats archives http',
  'engine/packages': '. lockfiles',
  'engine/analysis':
    'text files markdown hidden secrets pages settings dependencies prose code units server',
  'engine/analysis/prose': 'lexicon',
  'engine/analysis/code': 'source syntax world commands library lines flow imports constants',
  'engine/scan': 'model rules combine targets',
  'engine/scan/rules': 'prose code package server',
  'engine/scan/targets': '. plugin server',
  'engine/threat': '. feeds online',
  'engine/subjects': 'masking lists kind approval findings skill plugin *',
  'engine/subjects/skill': 'model skillspector',
  'engine/subjects/server': 'model v2 score mcts scanned gates',
  'engine/subjects/alerts': `model import rubric contexts project vex scanners k9 table advice
                             bindings work report`,
  'engine/subjects/alerts/scanners':
    'advisory.ts ranges.ts scan-time.ts scanner.ts snyk.ts dependency-check.ts sarif',
  'engine/subjects/alerts/project': '. reading',
  'engine/workspace': 'state policy saved records adding commands',
  'engine/intake': '. plugins servers intake.ts',
  'engine/output': 'exports sharing advice diff agent',

  worker: 'storage',
  cli: 'system serve online score approve mcp',

  ui: `styles route state client kit keyboard page list trend subject threat findings
       skill plugin * kinds intake overview set-up policy empty share frame`,
  'ui/alerts': 'parts advice contexts detail project reachability list summary what-if',
};

/** The folders of the engine that the worker and the command may import. */
export const ENGINE_DOORS = ['protocol', 'base', 'entries'];
