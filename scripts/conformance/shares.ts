import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { changedScores } from '../../src/engine/output/sharing/preview';
import { readShareData } from '../../src/engine/workspace/saved/read-share';
import { prepareShare } from '../../src/engine/output/sharing/redact';
import type { ThreatData } from '../../src/engine/threat/model';
import { addIntake } from '../../src/engine/workspace/into-session';
import { Session } from '../../src/engine/workspace/session';
import { exported, jobOf } from '../../tests/support/exporting';
import { folderInput, take } from '../../tests/support/inputs';
import { valueAt } from './edits';
import { load, loadBytes, loadJson, readGzippedLines } from './load';
import type { Check, Part } from './part';
import { filesUnder } from './samples';
import type { IntakeResult } from '../../src/engine/workspace/adding/documents';
import { resultsOf } from '../../src/engine/output/exports/results';

const OPTIONS = { today: (): string => '2026-08-21' };
const REPORT_FOLDERS = [
  'skillspector/era-a',
  'skillspector/era-b',
  'skillspector/era-c',
  'mcts/reports',
  'scans',
];
const REPORT_LISTS = ['skillspector/stripped.jsonl.gz', 'mcts/generated.jsonl.gz'];

async function pathsUnder(folder: string): Promise<string[]> {
  return (await filesUnder(folder)).map((path) => join(folder, path));
}

async function* everySample(samples: string): AsyncGenerator<[string, IntakeResult]> {
  for (const folder of REPORT_FOLDERS) {
    for (const path of await pathsUnder(join(samples, folder))) yield [path, await load(path)];
  }
  for (const list of REPORT_LISTS) {
    for (const [index, line] of (await readGzippedLines(join(samples, list))).entries()) {
      yield [`${list}:${index + 1}`, await loadJson(valueAt(line, ['report']) ?? line)];
    }
  }
  const skills = join(samples, 'skillspector/skills');
  const files = (await pathsUnder(skills)).map(
    async (path) => [path.slice(skills.length + 1), await readFile(path)] as const,
  );
  yield [skills, await take(folderInput(skills, Object.fromEntries(await Promise.all(files))))];
}

async function checkSample(name: string, session: Session, check: Check): Promise<void> {
  const json = JSON.stringify(prepareShare(jobOf(session)).saved);
  const sent = resultsOf(session);
  const received = resultsOf(Session.open(readShareData(json), OPTIONS));
  check(`${name} scores the same once shared`, changedScores(sent, received), []);

  const [subject, ...others] = sent.subjects;
  if (subject?.kind !== 'alerts' || others.length > 0) return;
  const again = new Session(OPTIONS);
  addIntake(
    again,
    await loadBytes('response.json', Buffer.from(await exported('score-risk', session))),
  );
  const integrity = again.summary().subjects.map((card) => card.integrity);
  check(`${name} verifies as a score_risk response`, integrity, ['verified']);
}

export const shares: Part = {
  name: 'Shares and exports',
  async run(samples, check) {
    const { documents } = await load(...(await pathsUnder(join(samples, 'feeds'))));
    const feeds = new Session(OPTIONS);
    addIntake(feeds, {
      documents: documents.filter(({ kind }) => kind === 'threat'),
      problems: [],
    });
    const threat: ThreatData = feeds.snapshot.threat;
    for await (const [name, intake] of everySample(samples)) {
      const session = new Session(OPTIONS);
      session.addThreat(threat);
      addIntake(session, intake);
      if (session.summary().subjects.length > 0) await checkSample(name, session, check);
      // Among the scans are VEX documents, failed scans and the index, which hold no subject.
      else check(`${name} holds a subject`, name.startsWith(join(samples, 'scans')), true);
    }
  },
};
