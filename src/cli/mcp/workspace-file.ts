import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { jsonChunks } from '../../engine/base/json-chunks';
import { Refusal } from '../../engine/base/refusal';
import { type InputDocument, intake } from '../../engine/entries/inputs';
import type { Session } from '../../engine/entries/session';
import { describeFileError, readBytes } from '../system/disk';
import type { Host } from '../system/host';
import { replaceFiles } from '../system/replace';

/** The file that `--workspace` names. The page, or another agent, may replace it at any time. */
export class WorkspaceFile {
  readonly #place: string;
  #known: Uint8Array | undefined;

  constructor(
    readonly path: string,
    private readonly host: Host,
  ) {
    if (path === '') throw new Refusal('invalid', '--workspace is empty. Give it a path.');
    this.#place = resolve(host.cwd, path);
  }

  /** Its workspace, if that is not the one last read or written. Any other content is refused. */
  async news(): Promise<InputDocument[]> {
    if (!existsSync(this.#place)) return [];
    const bytes = await readBytes(this.#place);
    if (bytes.length === 0 || (this.#known && Buffer.compare(bytes, this.#known) === 0)) return [];
    const file = { path: this.path, size: bytes.length, read: () => Promise.resolve(bytes) };
    const { documents, problems } = await intake([{ kind: 'file', file }], this.host);
    const [document] = documents;
    if (document?.kind !== 'workspace' || document.saved.shared) {
      const cause = problems[0]?.message ?? 'It holds something else.';
      throw new Refusal(
        'not_allowed',
        `${this.path} cannot be opened as a workspace, so it was left alone. ${cause}`,
      );
    }
    this.#known = bytes;
    return [document];
  }

  async save(session: Session): Promise<void> {
    const content = Buffer.from([...jsonChunks(session.save()), '\n'].join(''));
    await replaceFiles([{ path: this.#place, content }]).catch((error: unknown) => {
      throw new Refusal(
        'not_allowed',
        `${this.path} could not be saved. ${describeFileError(error)}`,
      );
    });
    this.#known = content;
  }
}
