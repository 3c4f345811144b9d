import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { localToday } from '../../engine/base/days';
import { Refusal } from '../../engine/base/refusal';
import { addIntake, intake } from '../../engine/entries/inputs';
import {
  type ExportJob,
  EXPORTS,
  maskerFor,
  type Results,
  resultsOf,
  textReport,
} from '../../engine/entries/outputs';
import { Session } from '../../engine/entries/session';
import { isError, warning } from '../../engine/protocol/problem';
import { counted } from '../../engine/protocol/text';
import { dayWritten, readBytes } from '../system/disk';
import { EXIT, type ExitCode, type Host } from '../system/host';
import { inert, layoutFor, type Messages } from '../system/terminal';
import { STANDARD_STREAM, toInputs, warnOfPartialSkills } from './inputs';
import { USUAL_POLICY_PATH, type ScoreRequest } from './options';
import { checkOutput, writeToFile, writeToFolder, writeToStream } from './output';
import { preparePolicy } from './policies';
import {
  serversPassedOver,
  skillsBehindLinks,
  warnOfBlindGates,
  warnOfDoubtfulPasses,
  warnOfNoRulings,
} from './doubts';

export async function score(
  request: ScoreRequest,
  host: Host,
  messages: Messages,
): Promise<ExitCode> {
  const output = request.output === STANDARD_STREAM ? undefined : request.output;
  const format = EXPORTS.find(({ id }) => id === request.format);
  if (format?.output === 'folder' && output === undefined) {
    throw new Refusal('invalid', `--format ${format.id} writes a folder. Name one with --output.`);
  }
  if (!request.code && format?.role !== 'share') {
    throw new Refusal('invalid', '--no-code is for shares. Use it with --format html or site.');
  }
  if (output !== undefined) {
    checkOutput(output, [...request.paths, request.policy ?? USUAL_POLICY_PATH], host);
  }

  const job = await assess(request, host, messages);
  const { results } = job;
  messages.clearProgress();
  for (const problem of results.problems) messages.problem(problem);

  const caution = format?.caution?.(results);
  if (caution) messages.say('warning', caution);

  if (format?.output === 'folder') {
    await writeToFolder(format.write(job), output ?? '', host);
  } else {
    const chunks =
      format?.write(job) ?? asText(results, request.top, output === undefined ? host : null);
    await (output === undefined
      ? writeToStream(chunks, host.stdout)
      : writeToFile(chunks, output, host));
  }

  const failures = results.subjects.flatMap(({ card, gates }) =>
    gates.filter(({ passed }) => !passed).map(({ message }) => `${card.source}: ${message}`),
  );
  // The text report has said so already, unless it went to a file.
  if (format || output !== undefined) {
    for (const failure of failures) messages.say('gate failed', failure);
  }
  if (output !== undefined) {
    messages.say('note', `Wrote ${counted(results.subjects.length, 'subject')} to ${output}.`);
  }
  if (results.problems.some(isError)) return EXIT.badInput;
  return failures.length > 0 ? EXIT.gateFailed : EXIT.passed;
}

/** Takes the inputs through the same session as the page does. */
async function assess(request: ScoreRequest, host: Host, messages: Messages): Promise<ExportJob> {
  const settlePolicy = await preparePolicy(request, host);
  const task = { onProgress: messages.progress };
  const inputs = toInputs(request.paths, host);
  const { loadParserFile, helpers } = host;
  const read = await intake(inputs, { ...task, loadParserFile, helpers });

  messages.progress({ label: 'Scoring', done: 0, total: 1 });
  const today = localToday();
  const session = new Session({ today: () => today });
  const documents = read.documents.filter(({ kind }) => kind !== 'policy');
  let { subjectIds } = addIntake(session, { ...read, documents });
  const problems = warnOfPartialSkills(request.paths, host);
  if (request.online) {
    const { goOnline } = await import('../online/online');
    const wanted = { ...request.online, documents };
    const online = await goOnline(session, subjectIds, wanted, host, messages);
    subjectIds = online.subjectIds;
    problems.push(...online.problems);
  }
  if (request.project !== undefined) {
    const { addProject } = await import('./project');
    problems.push(...(await addProject(session, subjectIds, request.project, host, task)));
  }

  const { workspace } = session.snapshot;
  const chosen = new Set(subjectIds);
  const kinds = workspace.subjects.filter(({ id }) => chosen.has(id)).map(({ kind }) => kind);
  const settled = settlePolicy(workspace.policy, read.documents, kinds);
  session.run({ type: 'setPolicy', policy: settled.policy });

  const results = resultsOf(session, subjectIds);
  const { subjects, problems: earlier } = results;
  for (const { source } of subjects.map(({ card }) => card).filter(({ hasWhatIf }) => hasWhatIf)) {
    const message =
      'The workspace has an open what-if on this, which is not applied. Adopt it to keep it.';
    problems.push(warning(source, message));
  }
  // With --online, a download that failed is already an error.
  if (!request.online) problems.push(...warnOfBlindGates(subjects));
  problems.push(...warnOfDoubtfulPasses(subjects));
  if (settled.policy.require_approval) {
    problems.push(...skillsBehindLinks(inputs, host));
    problems.push(...serversPassedOver(read.problems, request.paths, host));
    if (!workspace.locks) problems.push(...warnOfNoRulings(subjects));
  }
  if (subjects.length > 0) problems.push(...settled.problems);
  else if (!earlier.some(isError)) {
    const message = 'There is nothing to score. Give a skill, a report or alerts as well.';
    problems.push({ source: request.paths.join(', '), level: 'error', message });
  }
  return {
    results: { ...results, problems: [...earlier, ...problems] },
    excerpt: () => session.excerpt(subjectIds),
    today,
    readAppFile: (path) => readAppFile(join(host.appFolder, path)),
    withoutCode: !request.code,
    modifiedOn: (source) => dayWritten(resolve(host.cwd, source)),
    workingDirectory: host.cwd,
    workingFiles: () =>
      readdirSync(host.cwd, { withFileTypes: true })
        .flatMap((entry) => (entry.isFile() ? entry.name : []))
        .sort(),
  };
}

function readAppFile(path: string): Promise<Uint8Array> {
  return readBytes(path).catch(() => {
    throw new Refusal(
      'unsupported',
      `This format needs the built dashboard, but ${path} cannot be read. Run “npm run build”.`,
    );
  });
}

/** `screen` is null for a report that goes to a file. */
function asText(results: Results, top: number, screen: Host | null): Iterable<string> {
  const masker = maskerFor(results);
  const clean = (text: string): string => inert(masker.secrets(text));
  return textReport(results, { ...layoutFor(screen), top, clean });
}
