/** @typedef {string | (() => string)} Message A function is called again when the language changes. */

/** @param {Message} message */
export const wordsOf = (message) => (typeof message === 'string' ? message : message());

/** An error whose message is for the user, and is in the language of the moment at which it is read. */
export class UserError extends Error {
  /** @param {Message} message */
  constructor(message) {
    super();
    Object.defineProperty(this, 'message', { get: () => wordsOf(message) });
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
