import { byId } from '../shared/dom.js';

const banner = byId('notice', HTMLElement);
byId('dismiss', HTMLElement).addEventListener('click', () => notify(''));

/** @param {string} message for the banner, which goes if it is empty */
export function notify(message) {
  banner.hidden = !message;
  byId('notice-text', HTMLElement).textContent = message;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
