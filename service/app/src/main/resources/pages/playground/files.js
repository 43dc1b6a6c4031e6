import { decode } from '../shared/decode.js';
import { byId } from '../shared/dom.js';
import { MAX_SOURCE_BYTES } from './link.js';
import { notify } from './notice.js';
import { t } from './text.js';

/** @param {(name: string, source: string, warning?: () => string) => void} listener called for a chosen or dropped file */
export function onFile(listener) {
  /** @param {File} [file] */
  async function read(file) {
    if (!file) return;
    const { name } = file;
    if (file.size > MAX_SOURCE_BYTES) return notify(() => t('fileTooLarge', { name }));
    const source = await file.arrayBuffer().then(decode, () => undefined);
    if (source === undefined || source.includes('\0')) return notify(() => t('fileNotText', { name }));
    listener(name, source, source.includes('\ufffd') ? () => t('fileNotUnicode', { name }) : undefined);
  }

  const input = byId('file', HTMLInputElement);
  byId('open', HTMLElement).addEventListener('click', () => input.click());
  input.addEventListener('change', async () => {
    await read(input.files?.[0]);
    input.value = '';
  });
  for (const type of /** @type {const} */ (['dragover', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') read(event.dataTransfer.files[0]);
    });
  }
}
