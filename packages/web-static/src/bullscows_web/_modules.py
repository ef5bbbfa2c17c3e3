"""Turning one ES module into a function, since `file://` allows no imports.

This reads a plain subset of the module syntax by lines, and refuses the rest by name.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bullscows import read_text

from ._command_messages import WebError

_SPECIFIER = r"""["'](?P<specifier>[^"'\n]+)["']"""
_IMPORT = re.compile(
    rf"^import\s+(?:(?:(?P<names>\{{[^}}]*\}})|\*\s+as\s+(?P<whole>[\w$]+))\s+from\s+)?{_SPECIFIER};?",
    re.M,
)
_LAZY_IMPORT = re.compile(rf"(?<![\w$.])import\({_SPECIFIER}\)")
_EXPORT = re.compile(r"^export\s+((?:async\s+)?(?:function\*?|class|const)\s+([\w$]+))", re.M)
_UNSUPPORTED = re.compile(r"^(?:import|export|await)\b|(?<![\w$.])import(?:\(|\.meta\b)", re.M)
_COMMENT = re.compile(r"^[ \t]*(?:/\*(?s:.*?)\*/|//.*)", re.M)
_INLINE_TYPE = re.compile(r"/\*\* @type .*? \*/ ?")


@dataclass(frozen=True)
class Module:
    #: A JavaScript function of the runtime's `$import` and `$load`, which returns the exports.
    code: str
    imports: tuple[int, ...] = ()
    lazy_imports: tuple[int, ...] = ()


def read_module(path: Path, number: Callable[[str], int]) -> Module:
    """`number` gives the module that a specifier in this file names."""
    source = read_text(path)
    if path.suffix == ".css":
        return Module(f"($import) => $import(0).addStyles({json.dumps(_compact_css(source))})")

    imports: list[int] = []
    lazy_imports: list[int] = []
    exports: list[str] = []

    def bind(found: re.Match[str]) -> str:
        imports.append(number(found["specifier"]))
        target = found["whole"] or re.sub(r"\s+as\s+", ": ", found["names"] or "")
        binding = f"const {target} = " if target else ""
        # As many lines as before, so that an error names the right one.
        padding = "\n" * (found[0].count("\n") - binding.count("\n"))
        return f"{binding}$import({imports[-1]});{padding}"

    def defer(found: re.Match[str]) -> str:
        lazy_imports.append(number(found["specifier"]))
        return f"$load({lazy_imports[-1]})"

    def declare(found: re.Match[str]) -> str:
        exports.append(found[2])
        return found[1]

    bare = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    # Inside a template that spans lines, indentation and slashes are text, and must stay.
    can_compact = all(line.count("`") % 2 == 0 for line in bare.split("\n"))
    code = _INLINE_TYPE.sub("", bare) if can_compact else source
    code = _EXPORT.sub(declare, _LAZY_IMPORT.sub(defer, _IMPORT.sub(bind, code)))
    if unsupported := _UNSUPPORTED.search(code):
        line = code.count("\n", 0, unsupported.start()) + 1
        raise WebError("web.syntax", path=path, line=line)
    if can_compact:
        code = "\n".join(filter(None, map(str.strip, code.split("\n"))))
    function = f"($import, $load) => {{\n{code}\nreturn {{ {', '.join(exports)} }};\n}}"
    return Module(function, tuple(imports), tuple(lazy_imports))


def _compact_css(source: str) -> str:
    lines = (line.strip() for line in _COMMENT.sub("", source).split("\n"))
    # Only at the ends of lines is white space sure to be outside a string.
    lines = (re.sub(r" \{$", "{", re.sub(r"^([\w-]+): ", r"\1:", line)) for line in lines if line)
    joined = "".join(line if line[-1] in "{};," else line + " " for line in lines)
    return joined.replace(";}", "}")
