version: 1
title: "Homework 2: Functions"
seed: 90417                   # This one is public. Choose your own, and keep it secret.
due: 2030-03-01T23:59:00+08:00
late: {perDay: 0.1}
questions:
  - name: clock
    points: 30
    reference: clock.fml
    statement: clock.md
    parameters:
      hour: {from: 1, to: 12}
      minute: [10, 25, 40, 55]
    rubric: {allow: [WRONG_COLOUR]}
  - name: polygon
    points: 30
    reference: polygon.fml
    statement: polygon.md
    tests:
      - {draw: "origin is (100, 100); polygon(3, 80);"}
      - {draw: "origin is (150, 150); polygon(11, 140);", hidden: true}
  - name: koch
    points: 40
    reference: koch.fml
    statement: koch.md
    tests:
      - {draw: "origin is (20, 120); koch(1, 0, 0, 300, 0);"}
      - {draw: "origin is (30, 170); koch(3, 0, 0, 380, 70);", hidden: true}
      - {draw: "origin is (160, 20); koch(2, 0, 0, -40, 310);", hidden: true}
