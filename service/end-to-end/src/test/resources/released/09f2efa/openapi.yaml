openapi: 3.0.3
info:
  title: Locus
  version: 0.1.0
  description: |
    Compiles, renders and grades FML, the function drawing language.

    Send a program as the raw body with options in the query, or as JSON with options beside `source`. An unknown
    option, a bad value or one given twice is a 400 that names it.

    Replies may gain fields, and lists of codes, token kinds and node types may grow: clients must accept new ones.
    `stats.tiers`, `bytecode`, the `tier` option and the wording of messages may change between releases.
servers:
  - url: /
security:
  - {}
  - key: []
tags:
  - name: Programs
  - name: Grading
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
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/height'
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/fit'
        - $ref: '#/components/parameters/yAxis'
        - $ref: '#/components/parameters/style'
        - $ref: '#/components/parameters/format'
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
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/WrongProgram'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /render/{program}:
    get:
      tags: [Programs]
      operationId: renderLink
      summary: Draw the program that a link holds
      parameters:
        - name: program
          in: path
          required: true
          description: The source, compressed with zlib, in base64url. The whole request line may be 64 KiB.
          schema: {type: string}
          example: eJxLyy9SCFFIK8rPVTBQKMlXMDZQKC5JLVAw0DMwVEgpSixX0DDWCtFKzi_WCNHUUQCxizPzgGxNawAEJhB2
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/height'
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/fit'
        - $ref: '#/components/parameters/yAxis'
        - $ref: '#/components/parameters/style'
        - $ref: '#/components/parameters/format'
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/WrongProgram'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /analyze:
    post:
      tags: [Programs]
      operationId: analyze
      summary: Show a program's stages
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - $ref: '#/components/parameters/width'
        - $ref: '#/components/parameters/height'
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/fit'
        - {name: optimize, in: query, schema: {$ref: '#/components/schemas/Optimize'}}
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
            ETag: {$ref: '#/components/headers/ETag'}
            X-Locus-Cache: {$ref: '#/components/headers/X-Locus-Cache'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /grade:
    post:
      tags: [Grading]
      operationId: grade
      summary: Grade a drawing against a reference
      description: A submission with errors is a grade too. The time limit is 60 seconds. `dialect` overrules the rubric's.
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GradeRequest'}
            example:
              reference: origin is (120, 120); for T from 0 to 2*PI step PI/400 draw (100*cos(T), 100*sin(T));
              submission: origin is (120, 120); for T from 0 to PI step PI/400 draw (100*cos(T), 100*sin(T));
              rubric: {maxScore: 10}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/GradeForm'}
      responses:
        '200':
          description: The grade.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Grade'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/WrongReference'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /grade/stages:
    post:
      tags: [Grading]
      operationId: gradeStages
      summary: Grade what a student's interpreter printed for a program
      description: There is a check for each stage that is sent, and they weigh the same. The default dialect is `course`.
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/StagesRequest'}
            example: {source: 'rot is 2**3**2;', trees: '(** (** 2 3) 2)'}
          multipart/form-data:
            schema: {$ref: '#/components/schemas/StagesRequest'}
      responses:
        '200':
          description: The grade.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Grade'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/WrongReference'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /grade/batch:
    post:
      tags: [Grading]
      operationId: gradeBatch
      summary: Grade a class from the course platform's zip
      description: Nothing is stored. An option may be in the query or a field of the form.
      parameters:
        - $ref: '#/components/parameters/dialect'
        - $ref: '#/components/parameters/tier'
        - $ref: '#/components/parameters/lang'
        - $ref: '#/components/parameters/maxSteps'
        - $ref: '#/components/parameters/timeoutMs'
        - {name: nameCharset, in: query, schema: {$ref: '#/components/schemas/NameCharset'}}
        - {name: sheetCharset, in: query, schema: {$ref: '#/components/schemas/SheetCharset'}}
        - {name: gradeColumn, in: query, schema: {$ref: '#/components/schemas/GradeColumn'}}
        - {name: files, in: query, schema: {$ref: '#/components/schemas/Files'}}
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {$ref: '#/components/schemas/BatchForm'}
      responses:
        '200':
          description: By `Accept`, the results, the sheet filled in (without one, a table of results), or the zip of reports.
          headers:
            X-Locus-Warnings:
              description: The codes of the class's `warnings`, if there are any, as a comma list.
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ClassResults'}
            text/csv:
              schema: {type: string, format: binary}
            application/zip:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '406': {$ref: '#/components/responses/BadRequest'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/BadRequest'}
        '422': {$ref: '#/components/responses/WrongReference'}
        '429': {$ref: '#/components/responses/TryLater'}
        '503': {$ref: '#/components/responses/TryLater'}
  /rubric.schema.json:
    get:
      tags: [Grading]
      operationId: rubricSchema
      security: []
      summary: The JSON Schema of a rubric
      responses:
        '200':
          description: JSON Schema, draft 4.
          content:
            application/json:
              schema: {type: object, additionalProperties: true}
  /health:
    get:
      tags: [Operations]
      operationId: health
      security: []
      summary: Whether the process is alive
      responses:
        '200': {$ref: '#/components/responses/Status'}
  /ready:
    get:
      tags: [Operations]
      operationId: ready
      security: []
      summary: Whether the server takes work
      responses:
        '200': {$ref: '#/components/responses/Status'}
        '503': {$ref: '#/components/responses/TryLater'}
  /metrics:
    get:
      tags: [Operations]
      operationId: metrics
      summary: Counts and timings, for Prometheus
      responses:
        '200':
          description: The text format of Prometheus. Locus's own names start with `locus_`.
          content:
            text/plain:
              schema: {type: string}
        '401': {$ref: '#/components/responses/NeedsKey'}
        '429': {$ref: '#/components/responses/TryLater'}
  /openapi.yaml:
    get:
      tags: [Operations]
      operationId: openapi
      security: []
      summary: This description
      responses:
        '200':
          description: OpenAPI 3.0.3.
          content:
            application/yaml:
              schema: {type: string}
components:
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed only on a server that has `LOCUS_API_KEYS`.
  parameters:
    If-None-Match:
      {name: If-None-Match, in: header, description: The `ETag` of a reply that the client holds., schema: {type: string}}
    dialect: {name: dialect, in: query, schema: {$ref: '#/components/schemas/Dialect'}}
    tier: {name: tier, in: query, schema: {$ref: '#/components/schemas/Tier'}}
    lang: {name: lang, in: query, schema: {$ref: '#/components/schemas/Lang'}}
    fit: {name: fit, in: query, schema: {$ref: '#/components/schemas/Fit'}}
    yAxis: {name: yAxis, in: query, schema: {$ref: '#/components/schemas/YAxis'}}
    style: {name: style, in: query, schema: {$ref: '#/components/schemas/Style'}}
    format: {name: format, in: query, schema: {$ref: '#/components/schemas/Format'}}
    maxSteps: {name: maxSteps, in: query, schema: {$ref: '#/components/schemas/LowerLimit'}}
    timeoutMs: {name: timeoutMs, in: query, schema: {$ref: '#/components/schemas/LowerLimit'}}
    width: {name: width, in: query, schema: {$ref: '#/components/schemas/WindowSide'}}
    height: {name: height, in: query, schema: {$ref: '#/components/schemas/WindowSide'}}
  headers:
    Server-Timing:
      description: Milliseconds spent in `compile`, `run` and `encode`; or `cache;desc=hit`.
      required: true
      schema: {type: string}
    ETag:
      description: Of the reply's bytes, so every replica gives the same.
      schema: {type: string}
    X-Locus-Cache:
      description: '`hit` from the cache, `shared` with an identical request in progress, or `miss`.'
      schema: {type: string}
  responses:
    Picture:
      description: The picture.
      headers:
        Server-Timing: {$ref: '#/components/headers/Server-Timing'}
        ETag: {$ref: '#/components/headers/ETag'}
        X-Locus-Cache: {$ref: '#/components/headers/X-Locus-Cache'}
        X-Locus-Points:
          description: The number of `DRAW` operations.
          required: true
          schema: {type: integer, format: int64}
        X-Locus-Scale:
          description: Picture pixels to one of the plane. It is 1 unless the picture is fitted.
          schema: {type: number}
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
        image/svg+xml:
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
    Unchanged:
      description: The reply would be the one that `If-None-Match` names.
    NeedsKey:
      description: The server has API keys, and the request holds none of them.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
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
    WrongReference:
      description: Nothing can be graded against the reference. It has errors, or is too small.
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
    Lang: {type: string, enum: [en, zh], description: 'The language of messages. Without it, `Accept-Language` decides.'}
    Fit: {type: boolean, description: 'Scales the drawing to fill the window, which is 800 x 600 if none is given.'}
    YAxis: {type: string, enum: [down, up], description: '`up` mirrors the finished picture.'}
    Style: {type: string, enum: [dots, smooth], description: "`smooth` joins each loop's points with anti-aliased lines."}
    Format: {type: string, enum: [png, svg], description: 'Without it, `Accept` decides.'}
    Optimize: {type: boolean, description: Leaves out operations that cannot change the picture. Which stay may change between releases.}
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
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/LowerLimit'}
        timeoutMs: {$ref: '#/components/schemas/LowerLimit'}
        width: {$ref: '#/components/schemas/WindowSide'}
        height: {$ref: '#/components/schemas/WindowSide'}
        fit: {$ref: '#/components/schemas/Fit'}
        yAxis: {$ref: '#/components/schemas/YAxis'}
        style: {$ref: '#/components/schemas/Style'}
        format: {$ref: '#/components/schemas/Format'}
    AnalyzeRequest:
      type: object
      required: [source]
      properties:
        source: {type: string}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/LowerLimit'}
        timeoutMs: {$ref: '#/components/schemas/LowerLimit'}
        width: {$ref: '#/components/schemas/WindowSide'}
        height: {$ref: '#/components/schemas/WindowSide'}
        fit: {$ref: '#/components/schemas/Fit'}
        optimize: {$ref: '#/components/schemas/Optimize'}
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
            removed:
              type: object
              description: With `optimize`, how many operations each rule removed.
              required: [repeated, covered, offCanvas, cleared, settings]
              additionalProperties: {type: integer, format: int64}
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
        TOO_MANY_ARGUMENTS, CALL_DEPTH_EXCEEDED, STEP_LIMIT_EXCEEDED, PICTURE_TOO_LARGE, TIME_LIMIT_EXCEEDED]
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
    Work:
      type: string
      description: A program's source, or a picture as a data URL (`data:image/png;base64,...`) or in plain base64.
    GradeRequest:
      type: object
      required: [reference, submission]
      properties:
        reference: {$ref: '#/components/schemas/Work'}
        submission: {$ref: '#/components/schemas/Work'}
        rubric:
          description: As `/rubric.schema.json` describes it, or that as text.
          oneOf:
            - {type: object, additionalProperties: true}
            - {type: string}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/LowerLimit'}
        timeoutMs: {$ref: '#/components/schemas/LowerLimit'}
    GradeForm:
      type: object
      required: [reference, submission]
      properties:
        reference: &reference {type: string, format: binary, description: 'A program, or a PNG that Locus rendered.'}
        submission: {type: string, format: binary, description: 'A program, or a PNG, JPEG, BMP or GIF of up to 16 MiB.'}
        rubric: &rubric {type: string, format: binary, description: As `/rubric.schema.json` describes it.}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/FormSteps'}
        timeoutMs: {$ref: '#/components/schemas/FormTime'}
    BatchForm:
      type: object
      required: [reference, submissions]
      properties:
        reference: *reference
        submissions: {type: string, format: binary, description: A zip of up to 64 MiB.}
        rubric: *rubric
        sheet: {type: string, format: binary, description: "The instructor's grade sheet, as CSV."}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/FormSteps'}
        timeoutMs: {$ref: '#/components/schemas/FormTime'}
        nameCharset: {allOf: [{$ref: '#/components/schemas/NameCharset'}], example: ''}
        sheetCharset: {allOf: [{$ref: '#/components/schemas/SheetCharset'}], example: ''}
        gradeColumn: {allOf: [{$ref: '#/components/schemas/GradeColumn'}], example: ''}
        files: {$ref: '#/components/schemas/Files'}
    # Swagger UI fills in each field of a form. Without an example it would send limits of 1, and the text "string".
    FormSteps: {allOf: [{$ref: '#/components/schemas/LowerLimit'}], example: 200000000}
    FormTime: {allOf: [{$ref: '#/components/schemas/LowerLimit'}], example: 60000}
    NameCharset: {type: string, description: Of names in the zip that are not marked as UTF-8.}
    SheetCharset: {type: string, description: Of a sheet with no byte-order mark. The default is UTF-8.}
    GradeColumn: {type: string, description: "The heading of the sheet's column for the grades."}
    Files: {type: boolean, description: Whether the JSON also holds the CSV and the zip of reports. The default is false.}
    Verdict:
      type: string
      x-extensible-enum: [accepted, partial, wrong_drawing, empty_drawing, compile_error, runtime_error, limit_exceeded,
        missing, inconclusive]
    StagesRequest:
      type: object
      required: [source]
      properties:
        source: {type: string, example: 'rot is 2**3**2;'}
        tokens: {type: string, example: '', description: 'A token a line: its kind, then its text. Each stage may be 16 MiB.'}
        trees: {type: string, example: '(** 2 (** 3 2))', description: 'Each expression in brackets, or one indented node a line.'}
        points: {type: string, example: '', description: 'A point a line, after the transform.'}
        image: {type: string, example: '', description: 'A PNG, JPEG, BMP or GIF, in base64 or as a data URL.'}
        dialect: {$ref: '#/components/schemas/Dialect'}
        tier: {$ref: '#/components/schemas/Tier'}
        lang: {$ref: '#/components/schemas/Lang'}
        maxSteps: {$ref: '#/components/schemas/FormSteps'}
        timeoutMs: {$ref: '#/components/schemas/FormTime'}
    MistakeCode:
      type: string
      x-extensible-enum: [WRONG_COLOUR, Y_AXIS_FLIPPED, ROT_REVERSED, ROT_IN_DEGREES, SHIFTED, SCALED,
        ROTATE_BEFORE_SCALE, TRANSLATE_FIRST, POWER_LEFT_ASSOCIATIVE, UNARY_BINDS_TIGHTER, LOOP_END_EXCLUSIVE]
    Check:
      type: object
      required: [name, score, maxScore, message]
      properties:
        name: {type: string}
        score: {type: number}
        maxScore: {type: number}
        message: {type: string}
    Mistake:
      type: object
      required: [code, message]
      properties:
        code: {$ref: '#/components/schemas/MistakeCode'}
        message: {type: string}
    Overlay:
      type: string
      nullable: true
      description: A PNG as a data URL. Matched ink is blue, missing ink orange and stray ink pink.
    GradeDiagnostics:
      type: array
      description: The submission's, as in `Diagnostics`; then warnings about the grading, which have no place.
      items:
        type: object
        required: [severity, code, message]
        additionalProperties: true
        properties:
          severity: {type: string, enum: [error, warning]}
          code: {type: string}
          message: {type: string}
          line: *position
          column: *position
    Grade:
      type: object
      required: [verdict, score, maxScore, summary, checks, mistakes, feedback, diagnostics, overlay]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        score: {type: number, nullable: true, description: Null for `missing` and `inconclusive`.}
        maxScore: {type: number}
        summary: {type: string, description: One sentence.}
        checks: {type: array, items: {$ref: '#/components/schemas/Check'}}
        mistakes: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
        feedback: {type: array, items: {type: string}, description: What differs and where.}
        diagnostics: {$ref: '#/components/schemas/GradeDiagnostics'}
        overlay: {$ref: '#/components/schemas/Overlay'}
    StudentResult:
      type: object
      required: [student, name, file, otherFiles, verdict, score, maxScore, summary, checks, mistakes, feedback, diagnostics, overlay]
      properties:
        student: {type: string, description: "The platform's identifier, or else the name of the file or folder."}
        name: {type: string}
        file: {type: string, nullable: true, description: The entry that counted.}
        otherFiles: {type: array, items: {type: string}}
        verdict: {$ref: '#/components/schemas/Verdict'}
        score: {type: number, nullable: true, description: Null for `missing` and `inconclusive`.}
        maxScore: {type: number}
        summary: {type: string, description: One sentence.}
        checks: {type: array, items: {$ref: '#/components/schemas/Check'}}
        mistakes: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
        feedback: {type: array, items: {type: string}, description: What differs and where.}
        diagnostics: {$ref: '#/components/schemas/GradeDiagnostics'}
        overlay: {$ref: '#/components/schemas/Overlay'}
    ClassResults:
      type: object
      required: [layout, results, skipped, summary, warnings]
      properties:
        layout: {type: string, x-extensible-enum: [moodle, canvas, blackboard, plain]}
        results:
          type: array
          description: In the order of the zip, then the sheet's rows without work.
          items: {$ref: '#/components/schemas/StudentResult'}
        skipped:
          type: array
          items:
            type: object
            required: [file, reason]
            properties:
              file: {type: string}
              reason: {type: string}
        summary:
          type: object
          required: [students, maxScore, mean, median, verdicts, histogram, mistakes]
          properties:
            students: {type: integer}
            maxScore: {type: number}
            mean: {type: number, nullable: true}
            median: {type: number, nullable: true}
            verdicts: {type: object, additionalProperties: {type: integer}}
            histogram: {type: array, items: {type: integer}, description: Scores in each tenth of `maxScore`.}
            mistakes:
              type: array
              description: The commonest first.
              items:
                type: object
                required: [code, students]
                properties:
                  code: {$ref: '#/components/schemas/MistakeCode'}
                  students: {type: integer}
        warnings: {$ref: '#/components/schemas/GradeDiagnostics'}
        files:
          type: object
          description: With `files=true`. Both are data URLs.
          required: [csv, reports]
          properties:
            csv: {type: string}
            reports: {type: string}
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
            INVALID_RUBRIC, INVALID_ARCHIVE, INVALID_SHEET, INTERNAL_ERROR, BUSY, NOT_ENOUGH_MEMORY, STOPPING,
            UNAUTHORIZED, RATE_LIMITED, HUNG_UP]
        detail: {type: string}
        diagnostics: {$ref: '#/components/schemas/Diagnostics'}
