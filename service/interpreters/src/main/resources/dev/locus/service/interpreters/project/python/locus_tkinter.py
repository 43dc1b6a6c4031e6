"""Stands in for tkinter. It records what a canvas draws, and answers dialogs and presses buttons as a user would."""

from __future__ import annotations

import os
import re
import sys
import traceback
from typing import Any, Callable

from locus_record import Anything, mark, module, say

MOST_CALLBACKS = 5000
CONSTANTS = """END INSERT BOTH X Y LEFT RIGHT TOP BOTTOM CENTER N S E W NW NE SW SE NS EW NSEW NORMAL DISABLED ACTIVE ALL
    HORIZONTAL VERTICAL WORD CHAR NONE FLAT RAISED SUNKEN GROOVE RIDGE SOLID ROUND FIRST LAST SINGLE ANCHOR SEL""".split()
WIDGETS = """Tk Toplevel Frame LabelFrame PanedWindow Label Message Button Menubutton Menu Checkbutton Radiobutton Scale
    Scrollbar Listbox OptionMenu Notebook Style ThemedTk""".split()
MESSAGES = ("showinfo", "showwarning", "showerror")

timers: list[Callable[[], Any]] = []
buttons: list[tuple[str, Callable[[], Any]]] = []


def program_path(*args: Any, **options: Any) -> str:
    return os.environ["LOCUS_PROGRAM"]


def call(callback: Callable[[], Any]) -> None:
    # Tk prints an exception from a callback, and carries on.
    try:
        callback()
    except Exception:
        traceback.print_exc()


def run_timers() -> None:
    for _ in range(MOST_CALLBACKS):
        if timers:
            call(timers.pop(0))


def labelled(pattern: str) -> list[Callable[[], Any]]:
    return [
        command
        for label, command in buttons
        if re.search(os.environ[pattern], label) and not re.search(os.environ["LOCUS_AVOID"], label)
    ]


def mainloop(*args: Any) -> None:
    run_timers()
    if "LOCUS_OPEN" in os.environ:
        for command in dict.fromkeys(labelled("LOCUS_OPEN") + (labelled("LOCUS_DRAW") or labelled("LOCUS_ANY"))):
            call(command)
            run_timers()
    buttons.clear()


class Widget(Anything):
    """Any widget. It keeps its options, and notes a command that a user could choose."""

    def __init__(self, master: Any = None, *args: Any, **options: Any) -> None:
        self.master = master
        self.configure(**options)

    def __getattr__(self, name: str) -> Any:
        return (lambda: 600) if re.fullmatch("winfo_.*(width|height|x|y)", name) else super().__getattr__(name)

    def configure(self, *args: Any, **options: Any) -> None:
        vars(self).setdefault("_options", {}).update(options)
        label = str(options.get("text", options.get("label", "")))
        command = options.get("command")
        if command and not isinstance(command, Anything):
            buttons.append((f"{label} {getattr(command, '__name__', '')}", command))
        elif label:
            say(label)

    config = add_command = configure

    def __getitem__(self, key: str) -> Any:
        return vars(self).get("_options", {}).get(key, 600)

    cget = __getitem__

    def __setitem__(self, key: str, value: Any) -> None:
        self.configure(**{key: value})

    def after(self, ms: Any, func: Any = None, *args: Any) -> None:
        if func:
            timers.append(lambda: func(*args))

    def mainloop(self, *args: Any) -> None:
        mainloop()


class Text(Widget):
    def get(self, *args: Any) -> str:
        with open(program_path(), encoding="utf-8") as file:
            return file.read() + "\n"

    def insert(self, index: Any, chars: Any, *args: Any) -> None:
        say(chars)

    def index(self, index: Any) -> str:
        return "1.0"


class Variable(Widget):
    """Also an entry. One that the program left empty holds the path of the source file."""

    def __init__(self, master: Any = None, value: Any = "", **options: Any) -> None:
        self._value = value
        self._variable = options.get("textvariable")

    def get(self) -> Any:
        return self._variable.get() if self._variable else program_path() if self._value == "" else self._value

    def set(self, value: Any) -> None:
        self._value = value
        say(value)

    def insert(self, index: Any, string: Any) -> None:
        self.set(string)


class Number(Variable):
    def __init__(self, master: Any = None, value: Any = 0, **options: Any) -> None:
        super().__init__(master, value)


def coordinates(args: Any) -> list[float]:
    return [value for arg in args for value in (coordinates(arg) if isinstance(arg, (list, tuple)) else [float(arg)])]


class Canvas(Widget):
    def create_oval(self, *args: Any, **options: Any) -> int:
        left, top, right, bottom = coordinates(args)
        mark("tkinter.Canvas", (left + right) / 2, (top + bottom) / 2)
        return 1

    create_rectangle = create_arc = create_oval

    def create_line(self, *args: Any, **options: Any) -> int:
        ends = coordinates(args)
        for x, y in zip(ends[0::2], ends[1::2]):
            mark("tkinter.Canvas.create_line", x, y)
        return 1

    def create_text(self, *args: Any, text: Any = "", **options: Any) -> int:
        if len(str(text)) == 1:
            mark("tkinter.Canvas.create_text", *coordinates(args))
        else:
            say(text)
        return 1


class PhotoImage(Widget):
    def put(self, data: Any, to: Any = (0, 0)) -> None:
        mark("tkinter.PhotoImage", to[0], to[1])


def names(name: str) -> dict[str, Any]:
    found = module(
        {
            **{constant: constant.lower() for constant in CONSTANTS},
            # Each is a class of its own, so that a program's class can extend two of them.
            **{widget: type(widget, (Widget,), {}) for widget in WIDGETS},
            **dict.fromkeys(("Text", "ScrolledText"), Text),
            **dict.fromkeys(("Entry", "StringVar", "Combobox", "Spinbox"), Variable),
            **dict.fromkeys(("IntVar", "DoubleVar", "BooleanVar"), Number),
            **dict.fromkeys(("askopenfilename", "askstring"), program_path),
            **dict.fromkeys(MESSAGES, lambda *texts, **options: say(*texts, *options.values())),
            "askopenfile": lambda *args, **options: open(program_path(), encoding="utf-8"),
            "Canvas": Canvas,
            "PhotoImage": PhotoImage,
            "TclError": type("TclError", (Exception,), {}),
            "mainloop": mainloop,
            "YES": 1,
            "NO": 0,
            "TRUE": 1,
            "FALSE": 0,
        },
        "",
    )
    parts = ("ttk", "filedialog", "messagebox", "simpledialog", "scrolledtext", "font") if name == "tkinter" else ()
    return {**dict.fromkeys(parts, sys.modules[name]), **found}
