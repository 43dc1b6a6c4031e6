version: 1
title: "Homework 1: Curves"
seed: 5113                    # This one is public. Choose your own, and keep it secret.
questions:
  - name: ellipse
    points: 40
    reference: ellipse.fml
    statement: ellipse.md
    parameters:
      long: {from: 110, to: 170, step: 20}
      degrees: [15, 30, 45, 60, 75]
  - name: rose
    points: 60
    reference: rose.fml
    statement: rose.md
    parameters:
      petals: [3, 5, 7, 9]
      radius: [100, 130, 160]
    rubric:
      allow: [WRONG_COLOUR]
      rules:
        - {name: Two loops at most, points: 10, token: FOR, max: 2}
