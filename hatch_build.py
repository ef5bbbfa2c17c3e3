"""Names the parts that the root package installs.

From a checkout they are its own folders. A release wheel has no checkout beside it, so it pins
them by exact version; the `+bc` in that version can never match a stranger's package.
"""

import os
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface

PARTS = {"core": "core", "cli": "cli", "tui": "tui", "web": "web-static", "solver": "solver"}


class PartsHook(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        def requirement(part: str, extra: str = "") -> str:
            folder = Path(self.root, "packages", PARTS[part])
            if os.environ.get("BULLSCOWS_RELEASE") or not folder.is_dir():
                return f"bullscows-{part}{extra}=={metadata['version']}"
            return f"bullscows-{part}{extra} @ {folder.resolve().as_uri()}"

        metadata["dependencies"] = [requirement(part) for part in PARTS]
        metadata["optional-dependencies"] = {"exact": [requirement("solver", "[exact]")]}
