import { byId } from '../shared/dom.js';

const banner = byId('notice', HTMLElement);
const undoButton = byId('undo', HTMLElement);
byId('dismiss', HTMLElement).addEventListener('click', () => notify(''));

/**
 * @param {string} message for the banner, which goes if it is empty
 * @param {() => void} [undo] offered beside it; without one, the message is a warning
 */
export function notify(message, undo) {
  undoButton.hidden = !undo;
  undoButton.onclick = undo ?? null;
  banner.classList.toggle('warning', !undo);
  banner.hidden = !message;
  byId('notice-text', HTMLElement).textContent = message;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
