"""What this server offers, so that a client repeats none of the library's defaults."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from litera import __version__
from litera.bag import BAG_FORMATS, PRESET_BAGS, DesignSettings
from litera.bag.play import (
    BOTS,
    PRESET_RULES,
    SimulateSettings,
    StudySettings,
    TuneSettings,
)
from litera.bag.play.selfplay.results import DUEL_FIGURES
from litera.bag.settings import VALUATIONS
from litera.messages import SOURCE_LANG, Wording, player_langs, translated_langs
from litera.pangram import Ranking
from litera.pangram.settings import FILTERS
from litera.web.limits import LIMITS, Limits
from litera.web.schemas import Reply
from litera.web.wording import LABELS, VALUE_LABELS
from litera.wheel import GenerateSettings, player
from litera.wheel.export.settings import FORMATS
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.planning.settings import plan_defaults
from litera.words.builtin import builtin_lists
from litera.words.language import DEFAULT_LANGS, language_codes

router = APIRouter(tags=["info"])


class ListInfo(Reply):
    name: str
    lang: str
    summary: str


class FigureInfo(Reply):
    """`better` is 1 where more is better for a game, -1 where less is, and 0 where neither."""

    label: str
    meaning: str
    is_share: bool
    better: int


class Info(Reply):
    """`defaults` has each task's settings as they are when left out."""

    version: str
    limits: Limits
    max_wheel_tiles: int
    default_langs: dict[str, str]
    lists: list[ListInfo]
    figures: dict[str, FigureInfo]
    choices: dict[str, list[str]]
    defaults: dict[str, dict[str, Any]]


@router.get("/info")
async def info() -> Info:
    """Versions, limits, choices and defaults."""
    level, design = GenerateSettings(), DesignSettings()
    shortest, longest = design.lengths("short-words")
    return Info(
        version=__version__,
        limits=LIMITS,
        max_wheel_tiles=MAX_WHEEL_TILES,
        default_langs=DEFAULT_LANGS,
        lists=[
            ListInfo(name=each.name, lang=each.lang, summary=each.summary)
            for each in builtin_lists().values()
        ],
        figures={name: FigureInfo(**kind._asdict()) for name, kind in DUEL_FIGURES.items()},
        choices={
            "languages": [*language_codes()],
            "pack_formats": [*FORMATS],
            "export_langs": [*player_langs()],
            "bags": [*PRESET_BAGS],
            "bag_formats": [*BAG_FORMATS],
            "valuations": [*VALUATIONS],
            "rules": [*PRESET_RULES],
            "bots": [*BOTS],
            "filters": [*FILTERS],
        },
        defaults={
            "level": asdict(level) | level.shape._asdict(),
            "design": asdict(design) | {"min_length": shortest, "max_length": longest},
            "plan": plan_defaults(),
            "simulate": asdict(SimulateSettings()),
            "study": asdict(StudySettings()),
            "tune": asdict(TuneSettings(games=TuneSettings().budget)),
            "ranking": asdict(Ranking()),
        },
    )


@router.get("/page", include_in_schema=False)
def page_texts(lang: str = SOURCE_LANG) -> dict[str, Any]:
    """What the studio's page says, in a browser's language such as ru-RU, or else in English."""
    lang = next((each for each in translated_langs() if each == lang.split("-")[0]), SOURCE_LANG)
    return {
        "lang": lang,
        "langs": translated_langs(),
        "phrases": player.script_phrases(lang, "page"),
        "player": {"phrases": player.script_phrases(lang), "keyboards": player.keyboards()},
        **Wording(lang)({"labels": LABELS, "value_labels": VALUE_LABELS}),
    }
