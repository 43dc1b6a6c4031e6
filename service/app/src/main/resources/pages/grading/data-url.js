/** @param {string} dataUrl in base64 */
export function blobOf(dataUrl) {
  const comma = dataUrl.indexOf(',');
  const text = atob(dataUrl.slice(comma + 1));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes], { type: dataUrl.slice('data:'.length, comma - ';base64'.length) });
}
