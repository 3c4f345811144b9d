import type { LoadParserFile } from '../../io/package';
import { Outline } from '../code/constants/outline';
import type { Entries } from '../code/flow/handlers';
import { GoLowering } from '../code/syntax/go';
import { GRAMMARS, type Grammar, loadParser } from '../code/syntax/parsers';
import type { ParsedCode } from '../code/syntax/programs';
import { Unreadable } from '../code/syntax/tree';
import type { SourceFile } from '../files/classify';
import { TextDocument } from '../text/document';
import { Discovery } from './discovery';
import type { Surface } from './surface';

const GO: Grammar = { file: 'go', Lowering: GoLowering };
/** Makes a JSON file a module whose default export is its content. */
const AS_MODULE = 'export default ';

/** Reads what a server offers from its code, and from the JSON files that define its tools. */
export async function readSource(
  files: readonly SourceFile[],
  loadParserFile: LoadParserFile,
): Promise<{ surface: Surface; entries: Entries }> {
  const outline = new Outline();
  const parsed: ParsedCode[] = [];
  const documents = new Map<string, TextDocument>();
  for (const { path, text, language } of files) {
    const isTable = path.endsWith('.json') && text?.includes('"inputSchema"');
    const grammar = path.endsWith('.go')
      ? GO
      : GRAMMARS.get(isTable ? 'javascript' : (language ?? 'other'));
    if (text === undefined || !grammar || language === 'shell') continue;
    const source = isTable ? AS_MODULE + text : text;
    try {
      const program = (await loadParser(grammar, loadParserFile))(source);
      if (language) parsed.push({ language, text, parsed: program });
      documents.set(path, new TextDocument(path, source));
      outline.addFile(path, program.program);
    } catch (error) {
      // The flow meets the same file, and lists it as not inspected.
      if (!(error instanceof Unreadable)) throw error;
    }
  }
  const { surface, dispatches } = new Discovery(outline).run(
    (file, offset) => documents.get(file)?.locate(offset) ?? { file, line: null },
  );
  return {
    surface,
    entries: { handlers: surface.offers.flatMap(({ handlers }) => handlers), dispatches, parsed },
  };
}
