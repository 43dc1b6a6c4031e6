version: 1
title: "Homework 3: Recursion"
seed: 26650                   # This one is public. Choose your own, and keep it secret.
questions:
  - name: tree
    points: 60
    reference: tree.fml
    statement: tree.md
    parameters:
      spread: {from: 20, to: 50, step: 6}
    tests:
      - {name: One fork, draw: "tree(1, 100, 200, 90, 80);"}
      - {draw: "tree(4, 40, 220, 35, 90);", hidden: true}
  - name: power
    points: 40
    reference: power.fml
    statement: power.md
    tests:
      - {value: "power(2, 10, 1000)", within: 0}
      - {value: "power(7, 0, 13)", within: 0}
      - {value: "power(12, 345, 6789)", within: 0, hidden: true}
      - {name: A huge exponent, value: "power(3, 987654321012, 1000003)", within: 0, hidden: true}
