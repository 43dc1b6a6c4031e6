import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import test from 'node:test';
import { deflateSync } from 'node:zlib';
import { EXAMPLES } from '../../main/resources/pages/playground/examples.js';
import { pack } from '../../main/resources/pages/playground/layout.js';
import { linksTo, MAX_SOURCE_BYTES, readLink } from '../../main/resources/pages/playground/link.js';
import { words } from '../../main/resources/pages/playground/words.js';

const linkOf = (source) => `#program=${deflateSync(source).toString('base64url')}`;

test('a link of the first format still opens', async () => {
  // Never change this literal: links like it are in people's notes.
  const link = '#program=eJzT1VV4OqeNKy2_SCFEIa0oP1fBQKEkX8FcobgktUDBQM_AUCGlKLFcQSM5v1gjRFNHoTgzD0hrWnMBABwZESk'
    + '&dialect=course&style=smooth&fit=true&yAxis=up&width=320&height=200&optimize=true';
  assert.deepEqual(await readLink(link), {
    source: '-- 圆\nfor T from 0 to 7 step 0.01 draw (cos(T), sin(T));\n',
    options: { dialect: 'course', style: 'smooth', fit: 'true', yAxis: 'up', width: '320', height: '200', optimize: 'true' },
  });
});

test('a link gives back the work, and the picture link has only the options of /render', async () => {
  for (const source of ['', '-- 🌹 &#+=%\nrot is 1;']) {
    const work = { source, options: { style: 'smooth', optimize: 'true' } };
    const { page, picture } = await linksTo(work);
    assert.deepEqual(await readLink(page.slice(1)), work);
    assert.match(picture, /^\/render\/[\w-]+\?style=smooth$/);
  }
});

test('options that are unknown, invalid or half a size are ignored', async () => {
  const { options } = await readLink(`${linkOf('clear;')}&later=1&style=bold&width=9&height=-1&fit=true`);
  assert.deepEqual(options, { fit: 'true' });
});

test('a program may inflate to the limit and no further', async () => {
  assert.equal((await readLink(linkOf(' '.repeat(MAX_SOURCE_BYTES)))).source.length, MAX_SOURCE_BYTES);
  await assert.rejects(readLink(linkOf(' '.repeat(MAX_SOURCE_BYTES + 1))), RangeError);
});

test('the gallery names every example', () => {
  const files = readdirSync(new URL('../../../../../docs/examples', import.meta.url));
  assert.deepEqual(EXAMPLES.map((name) => `${name}.fml`).sort(), files.sort());
  for (const name of EXAMPLES) assert.ok(name in words, name);
});

test('wide subtrees stay apart, even with a shallow one between them', () => {
  const wide = pack(10, [pack(200, [])]);
  const { offsets } = pack(10, [wide, pack(10, []), wide]);
  assert.ok(offsets[2] - offsets[0] > 200);
  assert.equal(offsets[0], -offsets[2]);
});
