"""Joining modules into the script of one page, and the chunks that it loads on demand."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from bullscows import LANGUAGES, Messages, Wording

from ._command_messages import WebError
from ._modules import Module, read_module
from .plugin import SOURCES

_KEY = re.compile(r"""["'`]([\w-]+\.[\w.-]+)["'`]""")
_KEY_START = re.compile(r"`([\w-]+\.[\w.-]*)\$\{")


def to_script(value: object) -> str:
    """JSON that no text in it can turn into markup."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return re.sub("[<\ud800-\udfff]", lambda found: f"\\u{ord(found[0]):04x}", text)


def lazy_script(expression: str) -> str:
    """A script that hands a value to the runtime's `loadScript`, and leaves no global behind."""
    return f'"use strict";\ndocument.currentScript.value = {expression};\n'


class Bundle:
    """The modules of one page, numbered as they are found. The runtime is 0, and the entry 1."""

    def __init__(self, entry: Path, aliases: Mapping[str, Path], messages: Messages) -> None:
        self._aliases = aliases
        self._templates = {
            language: Wording(language, messages=messages).templates() for language in LANGUAGES
        }
        self._paths: list[Path] = []
        self._modules: dict[int, Module] = {}
        self._eager = self._closure([self.number(SOURCES / "runtime.js"), self.number(entry)])

    def number(self, path: Path) -> int:
        if (path := path.resolve()) not in self._paths:
            self._paths.append(path)
        return self._paths.index(path)

    def name(self, number: int) -> str:
        return self._paths[number].stem

    def lazy_entries(self) -> list[int]:
        """Every module that an `import()` may ask for, from the entry or a numbered module."""
        entries = set(range(len(self._paths))) - self._modules.keys()
        while unread := set(range(len(self._paths))) - self._modules.keys():
            self._closure(sorted(unread))
        entries.update(n for module in self._modules.values() for n in module.lazy_imports)
        return sorted(entries - self._eager)

    def is_own(self, number: int) -> bool:
        """Whether the module belongs to this package, and not to a plugin."""
        return self._paths[number].is_relative_to(SOURCES.resolve())

    def chunk(self, entry: int) -> str:
        """The script with all that a lazy module needs and the page lacks."""
        numbers = self._closure([entry]) - self._eager
        keys = self._keys(numbers) - self._keys(self._eager)
        return lazy_script(self._package(numbers, keys))

    def main(self, chunks: Mapping[int, str], site: Mapping[str, object], keys: set[str]) -> str:
        """The page's own script. It also carries the messages of `keys`."""
        package = self._package(self._eager, self._keys(self._eager) | keys)
        code = (
            f'"use strict";\n{{\nconst bundle = {package};\n'
            "const runtime = bundle.modules[0]();\n"
            f"runtime.run(runtime, bundle, {to_script(chunks)}, {to_script(site)});\n}}"
        )
        # Either would end or upset the element that holds the script.
        return re.sub(r"<(?=/script|!--)", r"\\x3c", code, flags=re.I)

    def _package(self, numbers: set[int], keys: set[str]) -> str:
        modules = ",\n".join(f"{n}: {self._modules[n].code}" for n in sorted(numbers))
        ordered = sorted(keys)
        # By column, since like compresses best beside like.
        messages = [ordered, *([table[k] for k in ordered] for table in self._templates.values())]
        return f"{{ modules: {{\n{modules}\n}},\nmessages: {to_script(messages)} }}"

    def _keys(self, numbers: Iterable[int]) -> set[str]:
        """The messages whose keys these modules spell out, whole or up to a `${`."""
        code = "\n".join(self._modules[number].code for number in numbers)
        whole, starts = set(_KEY.findall(code)), tuple(_KEY_START.findall(code))
        return {key for key in self._templates["en"] if key in whole or key.startswith(starts)}

    def _closure(self, numbers: Iterable[int], trail: tuple[int, ...] = ()) -> set[int]:
        found: set[int] = set()
        for number in numbers:
            if number in trail:
                raise WebError("web.cycle", path=self._paths[number])
            found |= {number} | self._closure(self._module(number).imports, (*trail, number))
        return found

    def _module(self, number: int) -> Module:
        if number not in self._modules:
            path = self._paths[number]
            self._modules[number] = read_module(
                path, lambda specifier: self.number(self._resolve(specifier, path))
            )
        return self._modules[number]

    def _resolve(self, specifier: str, importer: Path) -> Path:
        path = self._aliases.get(specifier)
        if specifier.startswith("bullscows/"):
            path = SOURCES / specifier.removeprefix("bullscows/")
        elif specifier.startswith(("./", "../")):
            path = importer.parent / specifier
        if path is None or not path.is_file():
            raise WebError("web.import", path=importer, name=specifier)
        return path
