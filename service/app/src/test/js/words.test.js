import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import test from 'node:test';

const pages = new URL('../../main/resources/pages/', import.meta.url);
const placeholders = (text) => new Set(text.match(/\{\w+\}/g));

for (const page of readdirSync(pages)) {
  const dictionary = new URL(`${page}/words.js`, pages);
  const html = new URL(`${page}/index.html`, pages);
  const { words } = await import(dictionary);

  test(`${page}: every key has both languages, with the same placeholders`, () => {
    for (const [key, { en, zh }] of Object.entries(words)) {
      assert.ok(en && zh, key);
      assert.deepEqual(placeholders(zh), placeholders(en), key);
    }
  });

  if (existsSync(html)) {
    test(`${page}: every key in the HTML is in the dictionary`, () => {
      for (const [, key] of readFileSync(html, 'utf8').matchAll(/data-t(?:-[\w-]+)?="([^"]*)"/g)) {
        assert.ok(key in words, key);
      }
    });
  }
}
