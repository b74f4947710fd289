"""A pack as one HTML file that holds the player, its styles and the levels."""

import base64
import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from litera.messages import player_langs
from litera.render import escape
from litera.wheel.credits import credits_of
from litera.wheel.export.captions import Captions
from litera.wheel.level import Level
from litera.wheel.player import bundle, keyboards, read_static, script_phrases

_SHOWN = ("letters", "rows", "bonus", "min_word_length", "chapter", "date")


def playable_page(levels: Sequence[Level], title: str, first: int, captions: Captions) -> str:
    script, style = bundle("pack.js"), read_static("player.css") + read_static("pack.css")
    pack = {
        "title": title,
        "lang": captions.lang,
        "first": first,
        "levels": [*map(_played, levels)],
        "credits": credits_of(levels),
        "phrases": {lang: script_phrases(lang) for lang in player_langs()},
        "keyboards": keyboards(),
    }
    # No "<" is left, so no text of a level can close the script element.
    data = json.dumps(pack, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    policy = (
        f"default-src 'none'; img-src data:; script-src {_hash(script)}; style-src {_hash(style)}"
    )
    return f"""<!doctype html>
<html lang="{captions.lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{style}</style>
</head>
<body>
<noscript>{captions.no_script}</noscript>
<script type="application/json" id="pack">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def _played(level: Level) -> dict[str, Any]:
    """Only what the player needs: a studio's own fields are not published with the game."""
    words = [replace(word, extra={}).to_json() for word in level.words]
    fields = level.to_json()
    return {**{name: fields[name] for name in _SHOWN if name in fields}, "words": words}


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
