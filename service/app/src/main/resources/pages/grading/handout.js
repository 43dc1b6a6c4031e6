// Renders an instructor's reference, and finds out what is wrong with one that cannot be used.
import { ApiError, request } from '../shared/api.js';
import { readable, textOf } from './files.js';

/**
 * The handout is the picture that students must reproduce, and can practise against.
 * @param {File} reference
 * @param {string} dialect
 * @param {AbortSignal} signal
 */
export async function renderHandout(reference, dialect, signal) {
  const response = await request('/render', { json: { source: await textOf(reference), dialect, handout: true }, signal });
  return new File([await response.blob()], 'target.png', { type: 'image/png' });
}

/**
 * Rendering takes any text for a program, but grading says what a file is. So this grades an empty program, and
 * rejects if the reference is refused.
 * @param {File} reference
 * @param {string} dialect
 * @param {AbortSignal} signal
 */
export async function checkReference(reference, dialect, signal) {
  const form = new FormData();
  form.set('reference', await readable(reference));
  form.set('submission', new Blob([]));
  form.set('dialect', dialect);
  await request('/grade', { form, signal }).catch(async (refusal) => {
    throw await withReferenceErrors(refusal, reference, dialect, signal);
  });
}

/**
 * A refusal never quotes the reference program, and names only the code of its first error. The errors are fetched by
 * rendering it. If the refusal does not name that code, the file is not a program, and its errors would only confuse.
 * @param {unknown} refusal
 * @param {File} reference
 * @param {string} dialect
 * @param {AbortSignal} signal
 */
export async function withReferenceErrors(refusal, reference, dialect, signal) {
  if (refusal instanceof ApiError && refusal.code === 'INVALID_REFERENCE') {
    await renderHandout(reference, dialect, signal).catch((error) => {
      if (error instanceof ApiError && error.code && refusal.message.includes(error.code)) refusal.diagnostics = error.diagnostics;
    });
  }
  return refusal;
}
