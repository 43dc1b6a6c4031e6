// The playground translates some text that is written elsewhere. These tests fail when that text gains something new.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { withChineseComments } from '../../main/resources/pages/playground/example-comments.js';
import { EXAMPLES } from '../../main/resources/pages/playground/examples.js';
import { operandsInChinese } from '../../main/resources/pages/playground/operands.js';
import { NODE_TYPES, RULES } from '../../main/resources/pages/playground/tree-words.js';

const read = (path) => readFileSync(new URL(`../../../../../${path}`, import.meta.url), 'utf8');
const JAVA = 'interpreter/src/main/java/dev/locus';

test('every comment of the examples is translated, and nothing else changes', () => {
  for (const name of EXAMPLES) {
    const source = read(`docs/examples/${name}.fml`);
    const chinese = withChineseComments(source);
    for (const comment of chinese.match(/--.*/g)) assert.match(comment, /\p{Script=Han}/u, name);
    assert.equal(chinese.replace(/--.*/g, ''), source.replace(/--.*/g, ''));
  }
});

test('no form of an instruction keeps an English word', () => {
  const blanks = { IF: 'unless', CALL: 'F(A, B, value 2, value 3)', GENERATOR: 'G(A); go to 7' };
  const forms = [...read(`${JAVA}/tier/vm/Opcode.java`).matchAll(/@Form\("(.*)"\)\s+static final int (\w+)/g)];
  assert.ok(forms.length > 40);
  for (const [, form, opcode] of forms) {
    const operands = form.replace(/\{(\w+)\}/g, (_, blank) => blanks[blank] ?? '7');
    assert.doesNotMatch(operandsInChinese({ opcode, operands }), /[a-z]/, opcode);
  }
});

test('variables that are named like the words of a form stay', () => {
  assert.equal(operandsInChinese({ opcode: 'GLOBAL', operands: 'global = global value' }), 'global = 全局变量 value');
  assert.equal(operandsInChinese({ opcode: 'MOVE', operands: 'colour = value' }), 'colour = value');
});

test('every type of node and every rule has a Chinese name', () => {
  const types = /x-extensible-enum: \[(Program,[^\]]*)\]/.exec(read('openapi.yaml'))[1].match(/\w+/g);
  assert.deepEqual(Object.keys(NODE_TYPES).sort(), types.sort());
  const rules = /enum Rule \{([^}]*)\}/.exec(read(`${JAVA}/parser/ParseTree.java`))[1].match(/(?<=^ +)[A-Z]+(?=,?$)/gm);
  assert.deepEqual(Object.keys(RULES), rules.map((rule) => rule.toLowerCase()));
});
