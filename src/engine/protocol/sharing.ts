// Names on which the build, the writers of a share and the page that opens it must agree.

/** Fragment keys: a whole view, or the address of one. */
export const LINK_KEY = 'share';
export const ADDRESS_KEY = 'src';

/** The id of the single file's data, and the name of the `meta` tag that points to a site's. */
export const DATA_ELEMENT_ID = 'riskdeck-share';
export const SITE_DATA_FILE = 'share.riskdeck.json';

export const APP_FILES = {
  template: 'viewer.html',
  siteList: 'site-files.json',
  serviceWorker: 'sw.js',
} as const;

export const SUMMARY_SLOT = '<!--riskdeck:summary-->';
export const DATA_SLOT = '<!--riskdeck:data-->';

/** Mail programs and chat services commonly cut an address that is longer. */
export const SAFE_LINK_LENGTH = 8000;
