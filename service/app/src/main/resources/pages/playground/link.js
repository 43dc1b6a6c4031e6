// The share link. People keep links, so every format that was ever written must stay readable.

/**
 * @typedef {Record<string, string>} Options only those that are not the default
 * @typedef {{source: string, options: Options}} Work
 */

export const MAX_SOURCE_BYTES = 1 << 20;
// Deflate expands data at most about 1,000 times, so one slice can exceed the size limit by at most about a megabyte.
const SLICE = 1024;
const SIDE = /^[1-9]\d{0,8}$/;
const OPTIONS = {
  dialect: /^course$/, style: /^smooth$/, fit: /^true$/, yAxis: /^up$/, width: SIDE, height: SIDE, optimize: /^true$/,
};

/**
 * Keeps the options that are known, valid and not the default.
 * @param {{get(name: string): unknown}} given
 * @returns {Options}
 */
export function knownOptions(given) {
  const options = Object.fromEntries(Object.entries(OPTIONS)
    .map(([name, valid]) => [name, valid.exec(String(given.get(name)))?.[0] ?? ''])
    .filter(([, value]) => value));
  return options.width && options.height ? options : without(options, 'width', 'height');
}

/**
 * @param {Options} options
 * @param {string[]} names
 */
export const without = (options, ...names) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/**
 * The paths that open the work in the playground, and as a picture.
 * @param {Work} work
 */
export async function linksTo({ source, options }) {
  const deflated = new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const program = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const query = String(new URLSearchParams(without(options, 'optimize')));
  return {
    page: `/#${new URLSearchParams({ program, ...options })}`,
    picture: `/render/${program}${query && '?'}${query}`,
  };
}

/**
 * Rejects with a RangeError if the program is past the limit, and with another error if the link is damaged.
 * @param {string} fragment with its `#`
 * @returns {Promise<Work>}
 */
export async function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const binary = atob((fields.get('program') ?? '').replaceAll('-', '+').replaceAll('_', '/'));
  let next = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (next >= binary.length) controller.close();
      else controller.enqueue(Uint8Array.from(binary.slice(next, (next += SLICE)), (char) => char.charCodeAt(0)));
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_SOURCE_BYTES) {
      await reader.cancel();
      throw new RangeError('The program is past the limit');
    }
    parts.push(read.value);
  }
  return { source: await new Blob(parts).text(), options: knownOptions(fields) };
}
