"""The JSON Schema of a level."""

import json
from pathlib import Path
from typing import Any


def level_schema() -> dict[str, Any]:
    """For one line of a pack file. It holds the shape; an audit holds that the parts agree.

    >>> level_schema()["required"]
    ['format', 'letters', 'rows', 'words', 'bonus']
    """
    return dict(json.loads(Path(__file__).with_name("level.schema.json").read_bytes()))
