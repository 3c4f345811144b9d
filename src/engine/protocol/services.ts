export const SERVICES = ['kev', 'epss', 'first', 'osv'] as const;
export type Service = (typeof SERVICES)[number];

/** Each may be changed to a mirror. `epss` may hold `{date}` and `{year}`, to try the last few days. */
export type ThreatAddresses = Readonly<Record<Service, string>>;

export const DEFAULT_ADDRESSES: ThreatAddresses = {
  // CISA's own copy on GitHub comes first because cisa.gov does not answer web pages.
  kev: 'https://raw.githubusercontent.com/cisagov/kev-data/develop/known_exploited_vulnerabilities.json',
  epss: 'https://epss.empiricalsecurity.com/epss_scores-current.csv.gz',
  first: 'https://api.first.org/data/v1/epss',
  osv: 'https://api.osv.dev/v1',
};

export const ADDRESS_LABELS: Readonly<Record<Service, string>> = {
  kev: 'KEV catalogue',
  epss: 'Daily EPSS file',
  first: "FIRST's EPSS API",
  osv: 'OSV API',
};

const FALLBACKS: Readonly<Record<Service, readonly string[]>> = {
  kev: ['https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json'],
  epss: [
    'https://raw.githubusercontent.com/empiricalsec/epss_scores/main/{year}/epss_scores-{date}.csv.gz',
  ],
  first: [],
  osv: [],
};

/** The addresses to try, in order. Whoever sets a mirror is never sent on to a public host. */
export function addressesFor(service: Service, addresses: ThreatAddresses): string[] {
  const address = addresses[service];
  return address === DEFAULT_ADDRESSES[service] ? [address, ...FALLBACKS[service]] : [address];
}

export type OptIn = 'feeds' | 'first' | 'aliases' | 'dependencies';

interface OptInTerms {
  readonly label: string;
  readonly sends: string;
  readonly services: readonly Service[];
}

export const OPT_INS: Readonly<Record<OptIn, OptInTerms>> = {
  feeds: {
    label: 'Download KEV and EPSS',
    sends: 'a request for each whole file, and nothing about your alerts,',
    services: ['kev', 'epss'],
  },
  first: {
    label: 'Ask FIRST for EPSS scores',
    sends: 'the CVE ids of your alerts',
    services: ['first'],
  },
  aliases: {
    label: 'Resolve advisories through OSV',
    sends: 'the ids of your advisories that have no CVE',
    services: ['osv'],
  },
  dependencies: {
    label: 'Look up dependencies in OSV',
    sends: 'the ecosystem, name and version of each pinned dependency',
    services: ['osv'],
  },
};

export function hostOf(address: string): string {
  return URL.canParse(address) ? new URL(address).host : address;
}

/** Says what an opt-in sends, and names every host that may receive it. */
export function disclosure(optIn: OptIn, addresses: ThreatAddresses): string {
  const { sends, services } = OPT_INS[optIn];
  const hosts = services.flatMap((service) => addressesFor(service, addresses)).map(hostOf);
  return `Sends ${sends} to ${new Intl.ListFormat('en-GB').format(new Set(hosts))}.`;
}

/** Why a typed address cannot be used; null when it can. */
export function addressProblem(address: string): string | null {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    return 'Give a full address that starts with https:// or http://.';
  }
  const { username, password } = new URL(address);
  return username || password ? 'Leave the user name and password out of the address.' : null;
}
