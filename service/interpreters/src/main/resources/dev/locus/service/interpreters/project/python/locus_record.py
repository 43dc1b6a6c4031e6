"""What the stand-ins share: the record that Locus reads, and an object that accepts whatever is done to it."""

from __future__ import annotations

import os
from typing import Any, Iterator

RECORD = open(os.environ["LOCUS_RECORD"], "a", encoding="utf-8", errors="replace", buffering=1)


def mark(kind: str, x: Any, y: Any) -> None:
    """Records a place on the screen, where y grows downwards."""
    RECORD.write(f"{kind} {float(x)} {float(y)}\n")


def say(*texts: Any) -> None:
    """Records what the program shows to its user."""
    RECORD.write("say " + " ".join(" ".join(map(str, texts)).split()) + "\n")


def nothing(*args: Any, **options: Any) -> Anything:
    return Anything()


class Anything:
    """Stands for the parts of a library that do not affect where the points are."""

    def __init__(self, *args: Any, **options: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        # Special names must be missing, or NumPy and Python itself would take this for an array or a module.
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()

    def __call__(self, *args: Any, **options: Any) -> Any:
        return Anything()

    def __getitem__(self, key: Any) -> Any:
        return Anything()

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *error: Any) -> None:
        pass

    def __mro_entries__(self, bases: Any) -> tuple[type, ...]:
        return (Anything,)


def module(public: dict[str, Any], ignored: str) -> dict[str, Any]:
    """The names of a module. `import *` gives these and the ignored ones, and any other name can be asked for."""
    names = {**dict.fromkeys(ignored.split(), Anything()), **public}
    return {**names, "__all__": list(names), "__getattr__": Anything().__getattr__}
