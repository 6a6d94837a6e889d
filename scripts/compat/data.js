// MDN's browser compatibility data. A feature is named by its path there, such as `css.selectors.has`.
import { createRequire } from 'node:module';

export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Browserslist's names that the data spells otherwise. */
const NAMES = { ios_saf: 'safari_ios' };

export const supportOf = (path) => path.split('.').reduce((node, key) => node?.[key], compat)?.__compat?.support;

const isAtMost = (version, other) => version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) <= 0;

/** Whether that version has the feature under its own name, with no flag to set. */
export const supports = (path, browser, version) =>
  [supportOf(path)[NAMES[browser] ?? browser]]
    .flat()
    .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
    .some(
      ({ version_added: added, version_removed: removed }) =>
        added && isAtMost(added, version) && !(removed && isAtMost(removed, version)),
    );
