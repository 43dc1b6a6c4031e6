// What each rule of the parse tree stands for, in the words of the grammars in docs/student/language.md. A test compares them.

const COMMON = {
  pair: '"(" expr "," expr ")"',
  expr: 'term { ( "+" | "-" ) term }',
  term: 'factor { ( "*" | "/" ) factor }',
  factor: '( "+" | "-" ) factor | component',
};

/** @type {Record<string, Record<string, string | undefined>>} */
export const PRODUCTIONS = {
  standard: {
    ...COMMON,
    program: '{ statement }',
    block: '"{" { statement } "}" [ ";" ]',
    draw: '"draw" pair [ "of" colour ] ";"',
    colour: '"(" expr "," expr "," expr ")" | number number number | colourName',
    conditional: '"if" expr "then" expr "else" expr',
    or: 'and { "or" and }',
    and: 'not { "and" not }',
    not: '"not" not',
    comparison: 'sum [ ( "<" | "<=" | ">" | ">=" | "==" | "!=" ) sum ]',
    component: 'atom [ ( "**" | "^" ) factor ]',
    atom: 'number | "pi" | "e" | name | call | "(" expr ")"',
    call: 'function "(" [ expr { "," expr } ] ")"',
  },
  course: {
    ...COMMON,
    program: '{ statement ";" }',
    component: 'atom [ "**" component ]',
    atom: 'number | "pi" | "e" | "T" | function "(" expr ")" | "(" expr ")"',
  },
};
