export const WORKSPACE_FILE = 'workspace.riskdeck.json';

/** Gives the page's result. Flags could not: the file also holds decisions, contexts and threat data. */
export const CI_COMMAND = `riskdeck score ${WORKSPACE_FILE}`;
