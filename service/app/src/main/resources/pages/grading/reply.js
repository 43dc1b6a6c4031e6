import { blobOf } from './data-url.js';

/**
 * Parses the reply for a graded class, and decodes its downloads.
 * @param {Blob} reply
 * @returns {Promise<import('./grades.js').GradedClass | null>} null if it is cut short, or too large to parse
 */
export async function parseReply(reply) {
  try {
    const { files, ...graded } = JSON.parse(await reply.text());
    return { ...graded, files: { sheet: blobOf(files.xlsx ?? files.csv), reports: blobOf(files.reports) } };
  } catch {
    return null;
  }
}
