"""What this server offers, so that a client repeats none of the library's defaults."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from litera import __version__
from litera.bag import BAG_FORMATS, PRESET_BAGS, DesignSettings
from litera.bag.settings import VALUATIONS
from litera.web.limits import LIMITS, Limits
from litera.web.wire import Reply
from litera.wheel import GenerateSettings
from litera.wheel.export.settings import FORMATS
from litera.words.alphabet import languages
from litera.words.builtin import BUILTIN_LISTS

router = APIRouter(tags=["info"])


class ListInfo(Reply):
    name: str
    lang: str
    summary: str


class Info(Reply):
    """`defaults` has each task's settings as they are when left out."""

    version: str
    limits: Limits
    lists: list[ListInfo]
    choices: dict[str, list[str]]
    defaults: dict[str, dict[str, Any]]


@router.get("/info")
async def info() -> Info:
    level, design = GenerateSettings(), DesignSettings()
    shortest, longest = design.lengths("short-words")
    return Info(
        version=__version__,
        limits=LIMITS,
        lists=[ListInfo.model_validate(vars(listed)) for listed in BUILTIN_LISTS.values()],
        choices={
            "languages": [*languages()],
            "pack_formats": [*FORMATS],
            "bags": [*PRESET_BAGS],
            "bag_formats": [*BAG_FORMATS],
            "valuations": [*VALUATIONS],
        },
        defaults={
            "level": asdict(level) | level.shape._asdict(),
            "design": asdict(design) | {"min_length": shortest, "max_length": longest},
        },
    )
