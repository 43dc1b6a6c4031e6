import { byId, element } from '../shared/dom.js';
import { language, translate } from '../shared/i18n.js';
import { withChineseComments } from './example-comments.js';
import { EXAMPLES } from './examples.js';
import { notifyFailure } from './notice.js';
import { requestWithRetry } from './retry.js';
import { words } from './words.js';

const TIMEOUT = 15_000;
const dialog = byId('gallery', HTMLDialogElement);
/** @type {Map<string, string>} */
const sources = new Map();

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
async function sourceOf(name, signal) {
  const source = sources.get(name) ?? (await (await requestWithRetry(`/assets/examples/${name}.fml`, { signal, timeout: TIMEOUT })).text());
  sources.set(name, source);
  return source;
}

/** @param {string} name of an example, whose comments are given in the present language */
export async function exampleSource(name) {
  const source = await sourceOf(name);
  return language() === 'zh' ? withChineseComments(source) : source;
}

/** @param {(name: string, source: string) => void} listener */
export function onExample(listener) {
  const cards = EXAMPLES.map((name) => {
    const thumbnail = element('span', { class: 'thumbnail' });
    const button = element('button', { type: 'button', value: name }, thumbnail, element('span', { class: 'name', 'data-t': name }));
    button.addEventListener('click', () => {
      dialog.close();
      exampleSource(name).then((source) => listener(name, source), notifyFailure);
    });
    return { name, thumbnail, button };
  });
  byId('examples', HTMLElement).append(...cards.map(({ button }) => button));
  translate(byId('examples', HTMLElement), words);

  /** @param {AbortSignal} signal */
  async function drawThumbnails(signal) {
    // One at a time, so that a class that opens the gallery together does not fill the server's queue.
    for (const { name, thumbnail } of cards.filter((card) => !card.thumbnail.hasChildNodes())) {
      const reply = await requestWithRetry('/render', { json: { source: await sourceOf(name, signal) }, signal });
      thumbnail.replaceChildren(element('img', { src: URL.createObjectURL(await reply.blob()), alt: '' }));
    }
  }

  byId('show-gallery', HTMLElement).addEventListener('click', () => {
    const closing = new AbortController();
    dialog.addEventListener('close', () => closing.abort(), { once: true });
    dialog.showModal();
    // Ignore failures. The gallery works without thumbnails, and the missing ones are requested when it next opens.
    drawThumbnails(closing.signal).catch(() => {});
  });
}
