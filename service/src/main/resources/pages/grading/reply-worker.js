// Unpacks the reply for a graded class in a worker, because it can be a hundred megabytes and would freeze the page.

/** @param {string} dataUrl */
function blobOf(dataUrl) {
  const comma = dataUrl.indexOf(',');
  const text = atob(dataUrl.slice(comma + 1));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new Blob([bytes], { type: dataUrl.slice('data:'.length, comma - ';base64'.length) });
}

addEventListener('message', async ({ data }) => {
  try {
    const { files, ...graded } = JSON.parse(await data.text());
    postMessage({ ...graded, files: { csv: blobOf(files.csv), reports: blobOf(files.reports) } });
  } catch {
    postMessage(null);
  }
});
