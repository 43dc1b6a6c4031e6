// Translates the words among an instruction's operands. Each opcode's form is matched as a whole, because a program's
// own variables may have names such as `value` or `colour`, and must stay as they are.

/** @type {[RegExp, string][]} */
const TEST = [[/^if (.+) go to (\d+)$/, '若 $1 成立则跳转到 $2'], [/^unless (.+) go to (\d+)$/, '若 $1 不成立则跳转到 $2']];
/** @type {[RegExp, string][]} */
const JUMP = [[/^go to (\d+)$/, '跳转到 $1']];

/** @type {Record<string, [RegExp, string][]>} The forms are those of Opcode.java. */
const CHINESE = {
  GLOBAL: [[/^(\S+) = global (\S+)$/, '$1 = 全局变量 $2']],
  ZERO: [[/^(\S+) to (\S+) = 0$/, '$1 至 $2 = 0']],
  JUMP,
  LOOP: JUMP,
  FOR_NEXT: [[/^(.+) \+= step; if not past the end go to (\d+)$/, '$1 += 步长；若未越过终值则跳转到 $2']],
  FOR_CHECK: [[/^three from (\S+)$/, '从 $1 起的三个值']],
  FOR_ENTER: [[/^(.+); if there is no turn go to (\d+)$/, '$1；若一次也不循环则跳转到 $2']],
  CALL: [[/, value (\d+)/g, ', 传递值 $1']],
  PASS: [[/^value (\d+) = /, '传递值 $1 = ']],
  TAKE: [[/ = value (\d+)$/, ' = 传递值 $1']],
  RESUME: [[/^(\S+) = next of (\S+); if there is one go to (\d+)$/, '$1 = $2 的下一个值；若有则跳转到 $3']],
  START: [[/; go to (\d+)$/, '；跳转到 $1']],
  TINT: [[/^(\S+) = colour; colour = three from (\S+)$/, '$1 = 颜色；颜色 = 从 $2 起的三个值']],
  UNTINT: [[/^colour = /, '颜色 = ']],
};

/** @param {{opcode: string, operands: string}} instruction */
export function operandsInChinese({ opcode, operands }) {
  const forms = opcode.startsWith('TEST') ? TEST : CHINESE[opcode] ?? [];
  return forms.reduce((text, [form, chinese]) => text.replace(form, chinese), operands);
}
