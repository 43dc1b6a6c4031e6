openapi: 3.0.3
info:
  title: Locus
  version: 0.1.0
  description: |
    Compiles and renders FML, the function drawing language.

    Send a program as the raw body with options in the query, or as JSON with options beside `source`. An unknown
    option, a bad value or one given twice is a 400 that names it.

    Replies may gain fields, and lists of codes, token kinds and node types may grow: clients must accept new ones.
    `stats.tiers`, `bytecode`, the `tier` option and the wording of messages may change between releases.
servers:
  - url: /
tags:
  - name: Programs
  - name: Operations
paths:
  /render:
    post:
      tags: [Programs]
      operationId: render
      summary: Draw a program
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/height'
      requestBody:
        description: The program. Any content type but JSON and multipart is raw source.
        content:
          text/plain:
            schema: {type: string}
            example: |
              origin is (200, 200); scale is (150, 150); color is (0, 100, 255);
              for T from 0 to 2*PI step PI/2000 draw (cos(4*T)*cos(T), cos(4*T)*sin(T));
          application/json:
            schema: {$ref: '#/components/schemas/RenderRequest'}
            example: {source: 'for T from 0 to 100 step 1 draw (T, T);', width: 120, height: 120}
          '*/*':
            schema: {type: string, format: binary}
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/WrongProgram'}
        '503': {$ref: '#/components/responses/TryLater'}
  /analyze:
    post:
      tags: [Programs]
      operationId: analyze
      summary: Show a program's stages
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/height'
        - {name: stages, in: query, schema: {$ref: '#/components/schemas/Stages'}}
        - {name: offset, in: query, schema: {$ref: '#/components/schemas/Offset'}}
        - {name: limit, in: query, schema: {$ref: '#/components/schemas/Limit'}}
      requestBody:
        description: The program. Any content type but JSON and multipart is raw source.
        content:
          text/plain:
            schema: {type: string}
            example: for T from 0 to 2 step 1 draw (T, 2**T);
          application/json:
            schema: {$ref: '#/components/schemas/AnalyzeRequest'}
            example: {source: 'rot is 1 + ;', stages: 'tokens,parseTree'}
          '*/*':
            schema: {type: string, format: binary}
      responses:
        '200':
          description: Every stage that could be produced, also for a wrong program.
          headers:
            Server-Timing: {$ref: '#/components/headers/Server-Timing'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '503': {$ref: '#/components/responses/TryLater'}
  /health:
    get:
      tags: [Operations]
      operationId: health
      summary: Whether the process is alive
      responses:
        '200': {$ref: '#/components/responses/Status'}
  /ready:
    get:
      tags: [Operations]
      operationId: ready
      summary: Whether the server takes work
      responses:
        '200': {$ref: '#/components/responses/Status'}
  /openapi.yaml:
    get:
      tags: [Operations]
      operationId: openapi
      summary: This description
      responses:
        '200':
          description: OpenAPI 3.0.3.
          content:
            application/yaml:
              schema: {type: string}
components:
  parameters:
    dialect: {name: dialect, in: query, schema: {$ref: '#/components/schemas/Dialect'}}
    tier: {name: tier, in: query, schema: {$ref: '#/components/schemas/Tier'}}
    maxSteps: {name: maxSteps, in: query, schema: {$ref: '#/components/schemas/LowerLimit'}}
    timeoutMs: {name: timeoutMs, in: query, schema: {$ref: '#/components/schemas/LowerLimit'}}
    width: {name: width, in: query, schema: {$ref: '#/components/schemas/WindowSide'}}
    height: {name: height, in: query, schema: {$ref: '#/components/schemas/WindowSide'}}
  headers:
    Server-Timing:
      description: Milliseconds spent in `compile`, `run` and `encode`.
      required: true
      schema: {type: string}
  responses:
    Picture:
      description: The picture.
      headers:
        Server-Timing: {$ref: '#/components/headers/Server-Timing'}
        X-Locus-Points:
          description: The number of `DRAW` operations.
          required: true
          schema: {type: integer, format: int64}
        X-Locus-Origin:
          description: Where (0, 0) lies in the picture, as `x,y`.
          required: true
          schema: {type: string}
        X-Locus-Warnings:
          description: The codes of the warnings, if there are any, as a comma list.
          schema: {type: string}
      content:
        image/png:
          schema: {type: string, format: binary}
    Status:
      description: It is.
      content:
        application/json:
          schema:
            type: object
            required: [status]
            properties:
              status: {type: string}
    BadRequest:
      description: The request is wrong, and `detail` says how.
      content: &problem
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: The request or its result is past a size limit, which `detail` names.
      content: *problem
    WrongProgram:
      description: The program has errors, or passes a limit of the run. `code` is that of its first error.
      content: *problem
    TryLater:
      description: There is no room for the request now.
      headers:
        Retry-After:
          required: true
          schema: {type: integer}
      content: *problem
  schemas:
    Dialect:
      type: string
      enum: [standard, course]
      description: '`standard`, the default, reads what people write. `course` is exactly what the course defines.'
    Tier:
      type: string
      enum: [auto, walker, vm, compiled]
      description: Forces a way of running the program. All give the same result. The default is `auto`.
    LowerLimit:
      type: integer
      format: int64
      minimum: 1
      description: May only lower the server's limit.
    WindowSide:
      type: integer
      minimum: 1
      description: With both `width` and `height`, the picture is a fixed window. By default the limit is 4,096.
    Stages:
      type: string
      description: A comma list of `tokens`, `ast`, `operations` (the default three), `parseTree` and `bytecode`.
    Offset: {type: integer, format: int64, minimum: 0, description: The first operation of the page. The default is 0.}
    Limit: {type: integer, minimum: 0, maximum: 200000, description: The size of the page. The default is 10000.}
    RenderRequest:
      type: object
      required: [source]
      properties:
        source: {type: string}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        maxSteps: {$ref: '#/components/schemas/LowerLimit'}
        timeoutMs: {$ref: '#/components/schemas/LowerLimit'}
        width: {$ref: '#/components/schemas/WindowSide'}
        height: {$ref: '#/components/schemas/WindowSide'}
    AnalyzeRequest:
      type: object
      required: [source]
      properties:
        source: {type: string}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        maxSteps: {$ref: '#/components/schemas/LowerLimit'}
        timeoutMs: {$ref: '#/components/schemas/LowerLimit'}
        width: {$ref: '#/components/schemas/WindowSide'}
        height: {$ref: '#/components/schemas/WindowSide'}
        stages:
          oneOf:
            - $ref: '#/components/schemas/Stages'
            - {type: array, items: {type: string}}
        offset: {$ref: '#/components/schemas/Offset'}
        limit: {$ref: '#/components/schemas/Limit'}
    Analysis:
      type: object
      required: [ok, diagnostics, operationCount, stats]
      properties:
        ok: {type: boolean, description: There is no error.}
        diagnostics: {$ref: '#/components/schemas/Diagnostics'}
        tokens:
          type: array
          description: With comments, error tokens and the closing `NON_TOKEN`.
          items: {$ref: '#/components/schemas/Token'}
        ast: {$ref: '#/components/schemas/Node'}
        parseTree:
          type: array
          description: The concrete tree, breadth first. The root is node 0.
          items: {$ref: '#/components/schemas/ParseNode'}
        bytecode:
          type: array
          description: The VM's code for the top level and for each `DEF`, if the program compiles. Free to change between releases.
          items: {$ref: '#/components/schemas/Listing'}
        operations:
          type: array
          description: A page of them. A run that fails gives those made so far.
          items: {$ref: '#/components/schemas/Operation'}
        operationCount: {type: integer, format: int64}
        nextOffset: {type: integer, format: int64, nullable: true}
        stats:
          type: object
          required: [steps, points, tiers]
          properties:
            steps: {type: integer, format: int64}
            points: {type: integer, format: int64}
            tiers:
              type: object
              description: By the name of the tier. Free to change between releases.
              additionalProperties: {$ref: '#/components/schemas/TierStats'}
    TierStats:
      type: object
      required: [entries, bailouts, notes]
      properties:
        entries: {type: integer, format: int64, description: How often the tier was handed work.}
        bailouts: {type: integer, format: int64}
        notes:
          type: array
          items:
            type: object
            required: [event, subject, line]
            properties:
              event: {type: string, x-extensible-enum: [ran, refused, bailedOut]}
              subject: {type: string}
              line: {type: integer}
              reason: {type: string}
    Position: {type: integer, minimum: 1, description: 'From 1. Columns count code points, and the end is exclusive.'}
    TokenKind:
      type: string
      x-extensible-enum: [ORIGIN, SCALE, ROT, COLOR, BACKGROUND, IS, FOR, FROM, TO, STEP, DRAW, T, DEF, IF, THEN, ELSE,
        WHILE, BREAK, RETURN, YIELD, IN, AND, OR, NOT, OF, CLEAR, FUNC, CONST_ID, ID, NUM, SEMICOLON, COMMA, L_BRACKET,
        R_BRACKET, PLUS, MINUS, MUL, DIV, POWER, L_BRACE, R_BRACE, ASSIGN, LT, LE, GT, GE, EQ, NE, COMMENT, ERR_TOKEN,
        NON_TOKEN]
    Token:
      type: object
      required: [kind, text, line, column, endLine, endColumn]
      properties:
        kind: {$ref: '#/components/schemas/TokenKind'}
        text: {type: string}
        value: {type: number, nullable: true, description: Of `NUM` and `CONST_ID`. Null if too large for a double.}
        line: &position {$ref: '#/components/schemas/Position'}
        column: *position
        endLine: *position
        endColumn: *position
    Listing:
      type: object
      required: [name, instructions]
      properties:
        name: {type: string}
        instructions:
          type: array
          items:
            type: object
            required: [address, opcode, operands, steps, line, column, endLine, endColumn]
            properties:
              address: {type: integer}
              opcode: {type: string}
              operands: {type: string}
              steps: {type: integer, description: Charged just before the instruction runs.}
              line: *position
              column: *position
              endLine: *position
              endColumn: *position
    ParseNode:
      type: object
      required: [kind, terminal, children, line, column, endLine, endColumn]
      properties:
        kind: {type: string, description: "A terminal's token kind, or the name of a rule, or `error`."}
        terminal: {type: boolean}
        text: {type: string}
        value: {type: number, nullable: true}
        children: {type: array, items: {type: integer}}
        line: *position
        column: *position
        endLine: *position
        endColumn: *position
    Node:
      type: object
      description: |
        A node of the abstract syntax tree. Its other fields follow from its type:

        | Type | Fields |
        |---|---|
        | `Program`, `Block` | `statements` |
        | `Origin`, `Scale` | `x`, `y` |
        | `Rot` | `angle` |
        | `Color`, `Background` | `color` |
        | `Size` | `diameter` |
        | `Clear`, `Break` | |
        | `Draw` | `x`, `y`, and `color` if it has `OF` |
        | `For` | `variable`, `from`, `to`, `step`, `body` |
        | `ForIn` | `variables`, `generator`, `body` |
        | `While` | `condition`, `body` |
        | `If` | `branches` (the `IF` and each `ELSE IF`), and `otherwise` if it has `ELSE` |
        | `Conditional` | `branches`, `otherwise` |
        | `Branch` | `condition`, `result` |
        | `Def` | `name`, `parameters`, `body` (a `Block`, or a `Return` for `= expr;`) |
        | `Return` | `value`, if it has one |
        | `Yield` | `values` |
        | `Assign` | `name`, `value` |
        | `CallStatement` | `call` |
        | `Number` | `value` |
        | `Constant` | `name`, `value` |
        | `Variable`, `NamedColor` | `name` |
        | `Unary` | `operator`, `operand` |
        | `Chain` | `operands`, and the `operators` of equal precedence between them; also a comparison, `AND` and `OR` |
        | `Power` | `base`, `exponent` |
        | `Call` | `name`, `arguments` |
        | `Rgb` | `red`, `green`, `blue` |
      required: [type, line, column, endLine, endColumn]
      additionalProperties: true
      properties:
        type:
          type: string
          x-extensible-enum: [Program, Origin, Scale, Rot, Color, Background, Size, Clear, Draw, For, Assign,
            CallStatement, Number, Constant, Variable, NamedColor, Unary, Chain, Power, Call, Rgb, Block, If, Branch,
            Conditional, While, ForIn, Break, Def, Return, Yield]
        statements: {type: array, items: {$ref: '#/components/schemas/Node'}}
        line: *position
        column: *position
        endLine: *position
        endColumn: *position
    Operation:
      type: object
      required: [op, args, line]
      properties:
        op:
          type: string
          x-extensible-enum: [SET_ORIGIN, SET_SCALE, SET_ROT, SET_COLOR, SET_BG, SET_SIZE, DRAW, CLEAR]
        args: {type: array, items: {type: number}}
        line: *position
    DiagnosticCode:
      type: string
      x-extensible-enum: [INVALID_TOKEN, UNCLOSED_COMMENT, NUMBER_TOO_LARGE, FULL_WIDTH_PUNCTUATION,
        EXPECTED_STATEMENT, EXPECTED_EXPRESSION, EXPECTED_TOKEN, EXPECTED_NAME, EXPECTED_COLOR, MISSING_SEMICOLON,
        UNDEFINED_NAME, UNDEFINED_FUNCTION, WRONG_ARGUMENT_COUNT, DUPLICATE_FUNCTION, DUPLICATE_PARAMETER,
        LOCAL_HIDES_GLOBAL, NESTED_FUNCTION, BREAK_OUTSIDE_LOOP, NOT_IN_FUNCTION, RETURN_VALUE_IN_GENERATOR,
        GENERATOR_CALLED, NOT_A_GENERATOR, WRONG_YIELD_COUNT, NOT_FINITE, STEP_NOT_POSITIVE, STEP_TOO_SMALL,
        LOOP_NEVER_RUNS, UNDEFINED_POINTS, POINTS_OFF_CANVAS, SOURCE_TOO_LARGE, NESTING_TOO_DEEP, TOO_MANY_LOCALS,
        TOO_MANY_ARGUMENTS, CALL_DEPTH_EXCEEDED, STEP_LIMIT_EXCEEDED, TIME_LIMIT_EXCEEDED]
    Diagnostics:
      type: array
      description: Up to 20 errors, then up to 100 warnings, each in source order.
      items:
        type: object
        required: [severity, code, message, line, column, endLine, endColumn]
        properties:
          severity: {type: string, enum: [error, warning]}
          code: {$ref: '#/components/schemas/DiagnosticCode'}
          message: {type: string}
          hint: {type: string}
          stack:
            type: array
            description: Of a run-time error in a function. The calls in progress, innermost first, each at the place that made it.
            items:
              type: object
              required: [function, times, line, column, endLine, endColumn]
              properties:
                function: {type: string}
                times: {type: integer, description: How many such calls follow one another.}
                line: *position
                column: *position
                endLine: *position
                endColumn: *position
          omittedCalls: {type: integer, description: The calls left out of `stack` after its eighth entry.}
          line: *position
          column: *position
          endLine: *position
          endColumn: *position
    Problem:
      type: object
      description: RFC 9457. A path that does not exist (404) and a wrong method (405) give one too.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: One of these, or the code of the program's first error.
          x-extensible-enum: [INVALID_OPTION, INVALID_REQUEST, NOT_FOUND, METHOD_NOT_ALLOWED, NOT_ACCEPTABLE,
            REQUEST_TOO_LARGE, RESULT_TOO_LARGE, UNSUPPORTED_MEDIA_TYPE, INVALID_REFERENCE,
            INVALID_ARCHIVE, INVALID_SHEET, INTERNAL_ERROR, BUSY]
        detail: {type: string}
        diagnostics: {$ref: '#/components/schemas/Diagnostics'}
