// A browser may refuse storage, or run out of it. The pages must work without it.

/** @typedef {'browser' | 'tab'} Scope */

/** @param {Scope} scope */
const storage = (scope) => (scope === 'tab' ? sessionStorage : localStorage);

/**
 * @param {string} key
 * @param {Scope} [scope]
 */
export function recall(key, scope = 'browser') {
  try {
    return storage(scope).getItem(`locus.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {Scope} [scope]
 * @returns {boolean} whether it was kept
 */
export function remember(key, value, scope = 'browser') {
  try {
    storage(scope).setItem(`locus.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
