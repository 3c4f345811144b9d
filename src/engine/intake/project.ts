import { baseName } from '../base/paths';
import { Refusal } from '../base/refusal';
import type { InputFile } from '../io/archives/member';
import { unpack } from '../io/archives/unpack';
import type { Task } from '../protocol/progress';
import { isInstalledOrCached } from '../protocol/project';
import { type Drop, type Project, readProject } from '../subjects/alerts/project/reading/project';
import type { Input, IntakeOptions } from './model';

/** Reads a project from its folder or its archive. */
export async function intakeProject(input: Input, options: IntakeOptions): Promise<Project> {
  const { name, files } =
    input.kind === 'folder'
      ? { name: baseName(input.path), files: input.files }
      : await openArchive(input.file, options);
  const virtualEnvironments = files.flatMap(
    ({ path }) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? [],
  );
  const own = files.filter(
    ({ path }) =>
      !isInstalledOrCached(path) && !virtualEnvironments.some((one) => path.startsWith(one)),
  );
  return readProject({ name, files: own }, options.loadParserFile, options);
}

async function openArchive(file: InputFile, task: Task): Promise<Drop> {
  const unpacked = await unpack(await file.read(), null, task);
  if (unpacked.kind !== 'archive') {
    throw new Refusal('unsupported', 'It is not a folder or an archive. Give the whole project.');
  }
  const files = unpacked.members.filter(({ path }) => !path.startsWith('__MACOSX/'));
  const top = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0];
  if (top === undefined || !files.every(({ path }) => path.startsWith(top))) {
    return { name: baseName(file.path).replace(/(?:\.tar)?\.\w+$/, ''), files };
  }
  return {
    name: top.slice(0, -1),
    files: files.map((member) => ({ ...member, path: member.path.slice(top.length) })),
  };
}
