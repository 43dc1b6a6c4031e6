// The Chinese for the names in the two trees. In English the trees show the server's own names.

/** @type {Record<string, string>} The syntax tree's types of node. */
export const NODE_TYPES = {
  Program: '程序', Block: '语句块', Origin: '原点', Scale: '比例', Rot: '旋转', Color: '颜色', Background: '背景', Size: '点的大小',
  Clear: '清除', Draw: '描点', For: '循环', ForIn: '遍历', While: '条件循环', Break: '跳出循环', If: '条件语句', Branch: '分支',
  Conditional: '条件表达式', Def: '定义', Return: '返回', Yield: '产生', Assign: '赋值', CallStatement: '调用语句',
  Number: '数', Constant: '常量', Variable: '变量', NamedColor: '颜色名', Unary: '一元运算', Chain: '连续运算', Power: '乘方',
  Call: '调用', Rgb: '红绿蓝',
};

/** @type {Record<string, string>} The fields that name a branch of the syntax tree. */
export const FIELDS = {
  x: 'x', y: 'y', angle: '角度', color: '颜色', diameter: '直径', from: '初值', to: '终值', step: '步长', body: '主体',
  generator: '生成器', condition: '条件', result: '结果', otherwise: '否则', red: '红', green: '绿', blue: '蓝',
};

/** @type {Record<string, string>} The parse tree's non-terminals. */
export const RULES = {
  program: '程序', statement: '语句', block: '语句块', draw: '描点', pair: '数对', colour: '颜色', call: '调用',
  conditional: '条件表达式', or: '逻辑或', and: '逻辑与', not: '逻辑非', comparison: '比较', expr: '表达式', term: '项',
  factor: '因子', component: '乘方项', atom: '原子', error: '错误',
};
