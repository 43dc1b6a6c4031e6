version: 1
title: 作业 1
seed: 48213
opens: 2020-01-01T00:00:00Z
due: 2020-03-01T23:59:00+08:00
late: {perDay: 0.0001}
extensions: {ann: 2099-01-01T00:00:00Z, "0042": 2099-01-01T00:00:00+08:00, lms-57: 2099-01-01T00:00:00Z}
attempts: 20
counts: latest
questions:
  - name: circle
    points: 50
    reference: circle.fml
    statement: circle.md
    parameters:
      r: {from: 30, to: 60, step: 0.5}
      arm: [20, 24, 28]
    rubric: rubric.json
  - name: line
    points: 10
    reference: line.fml
    rubric: {allow: [WRONG_COLOUR], byParts: true}
  - name: square
    points: 40
    reference: square.fml
    weight: 2
    tests:
      - {name: Small, draw: "origin is (10, 10); square(50);"}
      - {draw: "origin is (5, 5); square(70);", hidden: true, weight: 3}
      - {value: "area(3)", within: 0.5}
      - {value: "area(7)", hidden: true}
