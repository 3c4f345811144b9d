// Reading files, and adding what they hold to a session.
export { intake } from '../intake/intake';
export type { Input, InputFile } from '../intake/model';
export { reportTooLarge } from '../io/archives/gzip';
export type { LoadParserFile, ParserFile } from '../io/package';
export { isSkillManifest } from '../scan/targets/roots';
export type { InputDocument, IntakeResult } from '../workspace/adding/documents';
export { addDependencyAlerts, addIntake, addSample } from '../workspace/into-session';
