"""Pillow is used as it is, except that showing a picture saves it where Locus finds it."""

from __future__ import annotations

import importlib.machinery
from types import ModuleType
from typing import Any, Sequence


def patched(name: str, path: Sequence[str] | None) -> Any:
    spec: Any = importlib.machinery.PathFinder.find_spec(name, path)
    load = spec.loader.exec_module

    def exec_module(module: ModuleType) -> None:
        load(module)
        module.Image.show = lambda image, *args, **options: image.save("shown.png")

    spec.loader.exec_module = exec_module
    return spec
