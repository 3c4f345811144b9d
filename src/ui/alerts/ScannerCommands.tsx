import type { ReactNode } from 'react';
import { Command } from '../kit/Command';

const COMMANDS = {
  Trivy: 'trivy fs --format json . > trivy.json',
  Grype: 'grype dir:. -o json > grype.json',
  'OSV-Scanner': 'osv-scanner --format json -r . > osv.json',
  Snyk: 'snyk test --all-projects --json > snyk.json',
  'Dependency-Check': 'dependency-check --scan . --format JSON',
  npm: 'npm audit --json > npm.json',
  pnpm: 'pnpm audit --json > pnpm.json',
  'Yarn 1': 'yarn audit --json > yarn.json',
  'Yarn 2 and later': 'yarn npm audit --all --recursive --json > yarn.json',
  'pip-audit': 'pip-audit --format json > pip.json',
  govulncheck: 'govulncheck -json ./... > go.json',
  'cargo audit': 'cargo audit --json > cargo.json',
  'composer audit': 'composer audit --format json > composer-audit.json',
  'bundler-audit': 'bundle-audit check --format json > bundler.json',
  dotnet: 'dotnet list package --vulnerable --include-transitive --format json > dotnet.json',
};

export default function ScannerCommands(): ReactNode {
  return (
    <div className="stack tight">
      {Object.entries(COMMANDS).map(([scanner, command]) => (
        <Command key={scanner} label={`the command for ${scanner}`}>
          {command}
        </Command>
      ))}
      <p className="muted">
        GitLab’s dependency and container reports, Dependency-Track’s export and CycloneDX JSON are
        read as they are. So is VEX, as OpenVEX, CycloneDX or CSAF.
      </p>
    </div>
  );
}
