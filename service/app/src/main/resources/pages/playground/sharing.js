import { byId } from '../shared/dom.js';
import { linksTo, MAX_SOURCE_BYTES } from './link.js';
import { notify } from './notice.js';
import { t } from './text.js';

// The server accepts 64 KiB for the request line and headers together, so leave room for the browser's headers.
const MAX_PICTURE_LINK = 60_000;
const copied = byId('copied', HTMLElement);

for (const id of ['page-link', 'picture-link']) {
  const field = byId(id, HTMLInputElement);
  field.addEventListener('focus', () => field.select());
  byId(`copy-${id}`, HTMLElement).addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      copied.textContent = t('copied');
    } catch {
      // A classroom's server is often plain HTTP, where there is no navigator.clipboard.
      field.focus();
      copied.textContent = t(document.execCommand('copy') ? 'copied' : 'copyYourself');
    }
  });
}

/** @param {import('./link.js').Work} work */
export async function share(work) {
  if (new Blob([work.source]).size > MAX_SOURCE_BYTES) return notify(() => t('tooLargeToShare'));
  const { page, picture } = await linksTo(work);
  const fits = picture.length <= MAX_PICTURE_LINK;
  byId('page-link', HTMLInputElement).value = location.origin + page;
  byId('picture-link', HTMLInputElement).value = fits ? location.origin + picture : '';
  byId('copy-picture-link', HTMLButtonElement).disabled = !fits;
  copied.textContent = '';
  byId('sharing', HTMLDialogElement).showModal();
}
