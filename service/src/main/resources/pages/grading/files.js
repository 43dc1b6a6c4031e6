// Reading the files that a user chose, and those of the sample class.
import { request } from '../shared/api.js';
import { decode } from '../shared/decode.js';
import { t } from './grades.js';

const MAX_TEXT_MIB = 1;

/** @param {File} file */
export const isPicture = (file) => /\.(png|jpe?g|gif|bmp|webp)$/i.test(file.name);

/**
 * Checks that the file can be read. A browser cannot read a folder, or a file that changed after it was chosen, and
 * during an upload that failure would look as if the server were down.
 * @param {File} file
 */
export async function readable(file) {
  try {
    await file.slice(0, 1).arrayBuffer();
    return file;
  } catch {
    throw new Error(t('unreadable', { name: file.name }));
  }
}

/** @param {File} file */
export async function textOf(file) {
  if (file.size > MAX_TEXT_MIB << 20) throw new Error(t('tooLong', { name: file.name, limit: MAX_TEXT_MIB }));
  const text = decode(await (await readable(file)).arrayBuffer());
  if (text.includes('\0')) throw new Error(t('notText', { name: file.name }));
  return text;
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function sampleFile(name, signal) {
  const response = await request(`/assets/grading/sample/${name}`, { signal });
  return new File([await response.blob()], name);
}

/**
 * Renders the handout: the picture that students must reproduce, and can practise against.
 * @param {File} reference
 * @param {string} dialect
 * @param {AbortSignal} signal
 */
export async function targetOf(reference, dialect, signal) {
  const response = await request('/render', { json: { source: await textOf(reference), dialect, handout: true }, signal });
  return new File([await response.blob()], 'target.png', { type: 'image/png' });
}
