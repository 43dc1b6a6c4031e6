"""Stands in for turtle, and records its dots and the ends of its lines."""

from __future__ import annotations

import math
from typing import Any

from locus_record import Anything, mark, module, say


class Window(Anything):
    # The turtle's y grows upwards, unless setworldcoordinates turns it over.
    down = -1

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        Window.down = 1 if lly > ury else -1

    def window_width(self) -> int:
        return 800

    def window_height(self) -> int:
        return 600

    def screensize(self, *args: Any, **options: Any) -> tuple[int, int]:
        return 800, 600

    def textinput(self, *args: Any, **options: Any) -> str:
        import locus_tkinter

        return locus_tkinter.program_path()


class Turtle(Anything):
    def __init__(self, *args: Any, **options: Any) -> None:
        self._x = self._y = self._angle = 0.0
        self._unit = math.pi / 180
        self._drawing = True

    def _mark(self, kind: str) -> None:
        mark(kind, self._x, Window.down * self._y)

    def goto(self, x: Any, y: Any = None) -> None:
        if self._drawing:
            self._mark("turtle.goto")
        self._x, self._y = x if y is None else (x, y)
        if self._drawing:
            self._mark("turtle.goto")

    setpos = setposition = goto

    def setx(self, x: float) -> None:
        self.goto(x, self._y)

    def sety(self, y: float) -> None:
        self.goto(self._x, y)

    def home(self) -> None:
        self.goto(0, 0)

    def forward(self, distance: float) -> None:
        self.goto(self._x + distance * math.cos(self._angle), self._y + distance * math.sin(self._angle))

    def backward(self, distance: float) -> None:
        self.forward(-distance)

    def left(self, angle: float) -> None:
        self._angle += angle * self._unit

    def right(self, angle: float) -> None:
        self.left(-angle)

    def setheading(self, to_angle: float) -> None:
        self._angle = to_angle * self._unit

    def radians(self) -> None:
        self._unit = 1

    def penup(self) -> None:
        self._drawing = False

    def pendown(self) -> None:
        self._drawing = True

    fd, bk, back, lt, rt, seth = forward, backward, backward, left, right, setheading
    pu = up = penup
    pd = down = pendown

    def dot(self, *args: Any, **options: Any) -> None:
        self._mark("turtle.dot")

    stamp = circle = dot

    def position(self) -> tuple[float, float]:
        return self._x, self._y

    pos = position

    def xcor(self) -> float:
        return self._x

    def ycor(self) -> float:
        return self._y

    def write(self, arg: Any, *args: Any, **options: Any) -> None:
        say(arg)


def names(name: str) -> dict[str, Any]:
    functions = {
        method: getattr(one, method)
        for one in (Turtle(), Window())
        for method in vars(type(one))
        if not method.startswith("_") and callable(getattr(one, method))
    }
    return module(
        {**functions, "Turtle": Turtle, "Pen": Turtle, "RawTurtle": Turtle, "Screen": Window, "TurtleScreen": Window},
        """setup title speed delay tracer update done mainloop exitonclick bye hideturtle ht showturtle st shape
        pensize width pencolor fillcolor color colormode bgcolor begin_fill end_fill clear reset mode getscreen""",
    )
