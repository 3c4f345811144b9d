import { cycloneDx } from './cyclonedx';
import { dependabotGraphql } from './dependabot-graphql';
import { dependabotRest } from './dependabot-rest';
import { govulncheck } from './govulncheck';
import { grype } from './grype';
import { npmAudit } from './npm-audit';
import { osvScanner } from './osv-scanner';
import { pipAudit } from './pip-audit';
import type { ScannerFormat } from './scanner';
import { trivy } from './trivy';

export const SCANNER_FORMATS: readonly ScannerFormat[] = [
  dependabotRest,
  dependabotGraphql,
  trivy,
  grype,
  osvScanner,
  npmAudit,
  pipAudit,
  govulncheck,
  cycloneDx,
];
