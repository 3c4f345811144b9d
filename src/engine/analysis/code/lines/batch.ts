const PLAIN_ASSIGNMENT = /^set "?(\w+)=([\w.-]{1,20})"?$/i;
const PROGRAM = /(?<=^|[&|] ?)[\w%!^.-]+/g;

/** Gives a reader of one batch file's statements, which spells out the programs that they name. */
export function batchSpeller(): (statement: string) => string {
  const pieces = new Map<string, string>();
  return (written) => {
    const statement = written.replace(/^@/, '');
    const [, name, piece] = PLAIN_ASSIGNMENT.exec(statement) ?? [];
    if (name !== undefined && piece !== undefined) pieces.set(name.toLowerCase(), piece);
    return statement.replace(PROGRAM, (program) =>
      program
        .replaceAll('^', '')
        .replace(/[%!](\w+)[%!]/g, (all, used: string) => pieces.get(used.toLowerCase()) ?? all),
    );
  };
}
