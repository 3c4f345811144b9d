import { normaliseId } from './identity';

const ID_SHAPES = [
  // Most schemes: a prefix, perhaps some words, a year and a serial number.
  /^(?!CVE-)[A-Z][A-Za-z\d]+(?:-[A-Za-z\d.]+){0,4}?-(?:19|20)\d\d[-:](?!\d\d-\d\d$)\d[\w.:-]*$/,
  /^CVE-\d{4}-\d{4,}$/,
  /^(?:GHSA|CGA|MINI|ECHO)(?:-[a-z\d]{4}){3}$/,
  /^(?:DSA|DLA|USN|LSN|TEMP|OSV|NPM|GLSA|PVE|NSWG-[A-Z]+|ASB-A|PUB-A)-\d[\dA-Z-]*$/,
  /^(?:SNYK|BIT)-[\w.-]+-\d+$/,
];
const LONGEST_ID = 100;

/** The advisory ids among the words of a text, those that end a link included. */
export function idsIn(text: string): string[] {
  return text
    .split(/[\s,;|"'`()[\]<>*]+/)
    .filter((word) => word.length <= LONGEST_ID * 2)
    .map((word) => word.replace(/[.:/]+$/, '').replace(/^https?:.*[/=]/i, ''))
    .map(normaliseId)
    .filter((id) => ID_SHAPES.some((shape) => shape.test(id)));
}
