// A browser may refuse storage, or run out of it. The pages work without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`locus.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`locus.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
