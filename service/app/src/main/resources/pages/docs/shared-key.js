// Makes Swagger UI's Authorize dialog and the page's Key dialog two ways to set the same key.
import { currentKey, forgetKey, useKey } from '../shared/key.js';

/** @typedef {{preauthorizeApiKey(scheme: string, key: string): void, authActions: {logout(schemes: string[]): void}}} Swagger */

/** The name of the security scheme in openapi.yaml. */
const SCHEME = 'key';
/** Whether Swagger UI is being told the page's key, which it must not then report back. */
let showing = false;

/**
 * @template Payload
 * @param {(payload: Payload) => void} report
 * @returns {(action: (payload: Payload) => unknown) => (payload: Payload) => unknown}
 */
const reported = (report) => (action) => (payload) => {
  const result = action(payload);
  if (!showing) report(payload);
  return result;
};

/** A plugin of Swagger UI. */
export const sharedKey = () => ({
  statePlugins: {
    auth: {
      wrapActions: {
        authorize: reported((/** @type {Record<string, {value?: string}>} */ given) => useKey(given[SCHEME]?.value ?? currentKey())),
        logout: reported(forgetKey),
      },
    },
  },
});

/** @param {Swagger} swagger */
export function showKey(swagger) {
  showing = true;
  try {
    // Swagger UI fails to log out of a scheme that it has never been given a key for, so it is given even an empty one.
    swagger.preauthorizeApiKey(SCHEME, currentKey());
    if (!currentKey()) swagger.authActions.logout([SCHEME]);
  } finally {
    showing = false;
  }
}
