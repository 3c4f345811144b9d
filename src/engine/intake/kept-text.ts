import { LIMITS } from '../base/limits';
import type { SkillFile } from '../protocol/findings';
import type { ScanReport } from '../scan/model/report';

const INSTRUCTIONS = /\.md[cx]?$/i;

/** Decides which files of the packages in one drop keep their text, so that storage stays bounded. */
export class TextAllowance {
  #left: number;
  #leftForEvidence: number;

  /** `held` is what the workspace keeps already, from earlier drops. */
  constructor(held = 0, characters: number = LIMITS.keptTextPerDrop) {
    this.#leftForEvidence = LIMITS.keptTextPerWorkspace - held;
    this.#left = Math.min(characters, this.#leftForEvidence);
  }

  /** Files that a finding cites come first, then scripts and instructions, the shortest first. */
  apply<Report extends Pick<ScanReport, 'files' | 'findings'>>(report: Report): Report {
    const cited = new Set(
      report.findings
        .flatMap(({ locations, flow = [] }) => [...locations, ...flow])
        .map(({ file }) => file),
    );
    const rank = ({ path, executable }: SkillFile): number =>
      cited.has(path) ? 0 : executable || INSTRUCTIONS.test(path) ? 1 : 2;
    const lengthOf = ({ text = '' }: SkillFile): number => text.length;
    const inOrder = report.files.toSorted((a, b) => rank(a) - rank(b) || lengthOf(a) - lengthOf(b));
    const dropped = new Set<SkillFile>();
    let room = Math.min(LIMITS.keptTextPerPackage, this.#leftForEvidence);
    for (const file of inOrder) {
      const length = lengthOf(file);
      const most = cited.has(file.path) ? room : Math.min(room, this.#left, LIMITS.keptTextPerFile);
      if (length > Math.max(0, most)) dropped.add(file);
      else {
        room -= length;
        this.#left -= length;
        this.#leftForEvidence -= length;
      }
    }
    const files = report.files.map((file): SkillFile => {
      const { text, unkept, ...rest } = file;
      if (dropped.has(file)) return { ...rest, unkept: true };
      return text === undefined ? file : { ...rest, text };
    });
    // A snippet is a view of its file's text, which it would keep in memory unless it is copied.
    const rest = dropped.size > 0 ? structuredClone({ ...report, files: [] }) : report;
    return { ...rest, files };
  }
}
