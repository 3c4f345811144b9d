import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { localToday } from '../../engine/base/days';
import { Refusal } from '../../engine/base/refusal';
import { mintBasisToken } from '../../engine/entries/agent';
import { addIntake, type InputDocument, intake } from '../../engine/entries/inputs';
import { EMPTY_WORKSPACE, isAlerts, Session } from '../../engine/entries/session';
import type { Problem } from '../../engine/protocol/problem';
import { goOnline } from '../online/online';
import { STANDARD_STREAM, toInputs } from '../score/inputs';
import { addProject } from '../score/project';
import type { Host } from '../system/host';
import type { Messages } from '../system/terminal';
import type { McpRequest } from './options';
import { confineTo } from './roots';
import { WorkspaceFile } from './workspace-file';

const OPTIONS = { today: localToday };

/** What one run of the server holds: the open alerts, the tokens that it minted, and its bounds. */
export class Desk {
  readonly session = new Session(OPTIONS);
  readonly confine: (path: string) => string;
  readonly file: WorkspaceFile | null;
  readonly #tokens = new Set<string>();
  #documents: readonly InputDocument[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly request: McpRequest,
    readonly host: Host,
    private readonly messages: Messages,
  ) {
    const { paths, project = '', workspace } = request;
    if (paths.includes(STANDARD_STREAM)) {
      throw new Refusal('invalid', 'Standard input carries the protocol. Give a file instead.');
    }
    this.confine = confineTo([...paths, project], host.cwd);
    this.file = workspace === undefined ? null : new WorkspaceFile(workspace, host);
  }

  /** Resolves once the workspace is known to be usable. The slow reading goes on behind it. */
  async open(): Promise<void> {
    const saved = (await this.file?.news()) ?? [];
    this.#queue = this.#readInputs(saved);
    // Every call that waits for it reports the failure.
    this.#queue.catch(() => undefined);
  }

  async #readInputs(saved: readonly InputDocument[]): Promise<void> {
    const { session, host, request } = this;
    const own = resolve(host.cwd, request.workspace ?? '');
    const paths = request.paths.filter((path) => !this.file || resolve(host.cwd, path) !== own);
    const { documents, problems } = await intake(toInputs(paths, host), host);
    this.#documents = documents;
    addIntake(session, { documents: [...saved, ...documents], problems });
    const ids = session.snapshot.workspace.subjects.filter(isAlerts).map(({ id }) => id);
    session.report(await this.fetchThreat(session, ids));
    if (request.project !== undefined && ids.length > 0) {
      session.report(await addProject(session, ids, request.project, host, {}));
    }
    for (const problem of session.problems) this.messages.problem(problem);
  }

  /** Runs calls one at a time, each on the workspace as its file now has it. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const ready = this.#queue;
    const result = ready.then(async () => {
      const documents = (await this.file?.news()) ?? [];
      if (documents.length > 0) addIntake(this.session, { documents, problems: [] });
      return work();
    });
    this.#queue = result.catch(() => ready);
    this.#queue.catch(() => undefined);
    return result;
  }

  /** A session for one call, with the threat data and none of the user's work. */
  scratch(): Session {
    const session = new Session(OPTIONS);
    session.restore(EMPTY_WORKSPACE, this.session.snapshot.threat);
    return session;
  }

  /** Does nothing without `--online`. */
  async fetchThreat(session: Session, subjectIds: readonly string[]): Promise<Problem[]> {
    const { online } = this.request;
    if (!online) return [];
    const request = { ...online, documents: this.#documents };
    return (await goOnline(session, subjectIds, request, this.host, this.messages)).problems;
  }

  mintToken(): string {
    const token = mintBasisToken(localToday(), randomUUID());
    this.#tokens.add(token);
    return token;
  }

  readonly isMinted = (token: string): boolean => this.#tokens.has(token);
}
