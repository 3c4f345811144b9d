import type { SourceFile } from '../../../analysis/files/classify';
import type { ServerEntry } from '../../../analysis/server/client-settings';
import type { Surface, Wording } from '../../../analysis/server/surface';
import { TextDocument } from '../../../analysis/text/document';
import { getOrCreate } from '../../../base/collections';
import type { PackageFile } from '../../../io/package';
import type { Location } from '../../../protocol/findings';
import { truncate } from '../../../protocol/text';

/** A file that is made for the scan, so that the rules read a text the way that the model does. */
export interface StandIn {
  readonly text: string;
  readonly tool?: string | undefined;
  readonly role?: Wording['role'];
  readonly locate: (found: Location) => Location;
}

/** No path of a package holds this character. */
const FOLDER = '\0/';
const SEARCHED = 20_000;

export class StandIns {
  private readonly byPath = new Map<string, StandIn>();
  private readonly documents = new Map<string, TextDocument>();

  constructor(
    private readonly real: readonly SourceFile[],
    surface: Surface,
    entry: ServerEntry | undefined,
  ) {
    const seen = new Set<string>();
    // Each text is a page of its own, so that one cannot pass the next off as an example.
    for (const { name, wordings } of [
      ...surface.offers,
      { name: undefined, wordings: surface.wordings },
    ]) {
      for (const wording of wordings) {
        const { text, role } = wording;
        if (seen.has(text)) continue;
        const path = `${FOLDER}${seen.add(text).size}.md`;
        this.byPath.set(path, {
          text,
          role,
          tool: name,
          locate: (found) => this.place(wording, found.snippet ?? ''),
        });
      }
    }
    // The rules for settings know a container's options better than those for commands.
    if (entry && entry.command.length > 0 && entry.fetched?.ecosystem !== 'docker') {
      const [command, ...args] = entry.command;
      const text = JSON.stringify({
        mcpServers: { server: { command, args, env: entry.fields.env } },
      });
      this.byPath.set(`${FOLDER}.mcp.json`, { text, locate: () => entry.locate('command') });
    }
  }

  files(): PackageFile[] {
    return Array.from(this.byPath, ([path, { text }]) => {
      const bytes = new TextEncoder().encode(text);
      return { path, bytes, size: bytes.length };
    });
  }

  at({ file }: Pick<Location, 'file'>): StandIn | undefined {
    return this.byPath.get(file);
  }

  /** The real place of something that was found in a stand-in. */
  relocate<Place extends Location>(place: Place): Place {
    const standIn = this.at(place);
    const extent = { endLine: undefined, column: undefined, endColumn: undefined };
    return standIn ? { ...place, ...extent, ...standIn.locate(place) } : place;
  }

  place({ file, offset }: Wording, snippet: string): Location {
    const document = getOrCreate(
      this.documents,
      file,
      () => new TextDocument(file, this.real.find(({ path }) => path === file)?.text ?? ''),
    );
    const words = /[\w ,.<>-]{8,30}/.exec(snippet)?.[0].toLowerCase() ?? '';
    const further = document.text
      .slice(offset, offset + SEARCHED)
      .toLowerCase()
      .indexOf(words);
    return {
      file,
      line: document.lineAt(offset + Math.max(0, further)),
      snippet: truncate(snippet, 240),
    };
  }
}
