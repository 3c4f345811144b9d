// Reading a project, and keeping what it shows about a subject's alerts.
export { intakeProject } from '../intake/project';
export type { Project } from '../subjects/alerts/project/reading/project';
export { withProject } from '../workspace/adding/project';
