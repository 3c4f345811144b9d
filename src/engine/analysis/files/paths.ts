export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case and without the dot; empty when there is none. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf('.');
  return dot < 0 ? '' : name.slice(dot + 1).toLowerCase();
}

/** Whether a link at this path leads out of the package. */
export function leavesPackage(path: string, target: string): boolean {
  if (/^(?:[/\\~$%]|[a-z]:)/i.test(target)) return true;
  let depth = path.split('/').length - 1;
  for (const step of target.split(/[/\\]/)) {
    if (step === '..') depth--;
    else if (step !== '.' && step !== '') depth++;
    if (depth < 0) return true;
  }
  return false;
}

export function isTestData(path: string): boolean {
  return /(?:^|[/_.-])(?:tests?|evals?|fixtures?|specs?|benchmarks?)(?:[/_.-]|$)/i.test(path);
}
