import { bundlerAudit } from './bundler-audit';
import { cargoAudit } from './cargo-audit';
import { composerAudit } from './composer-audit';
import { cycloneDx } from './cyclonedx';
import { dependabotGraphql } from './dependabot-graphql';
import { dependabotRest } from './dependabot-rest';
import { dependencyCheck } from './dependency-check';
import { dependencyTrack } from './dependency-track';
import { dotnetList } from './dotnet-list';
import { gitLab } from './gitlab';
import { govulncheck } from './govulncheck';
import { grype } from './grype';
import { npmAudit } from './npm-audit';
import { osvScanner } from './osv-scanner';
import { pipAudit } from './pip-audit';
import { dependencyCheckSarif } from './sarif/dependency-check';
import { govulncheckSarif } from './sarif/govulncheck';
import { grypeSarif } from './sarif/grype';
import { osvScannerSarif } from './sarif/osv-scanner';
import { snykSarif } from './sarif/snyk';
import { trivySarif } from './sarif/trivy';
import type { ScannerFormat } from './scanner';
import { snyk } from './snyk';
import { trivy } from './trivy';
import { yarnAudit } from './yarn-audit';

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
  snyk,
  dependencyCheck,
  yarnAudit,
  cargoAudit,
  composerAudit,
  bundlerAudit,
  dotnetList,
  gitLab,
  dependencyTrack,
  trivySarif,
  grypeSarif,
  osvScannerSarif,
  snykSarif,
  govulncheckSarif,
  dependencyCheckSarif,
];
