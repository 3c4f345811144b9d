/** What a table may call its column of packages, most telling first. */
export const NAME_HEADINGS = 'package packagename pkgname dependency component module library name';
export const PURL_HEADINGS = 'purl packageurl';
export const PACKAGE_HEADINGS = `${NAME_HEADINGS} ${PURL_HEADINGS}`.split(' ');
