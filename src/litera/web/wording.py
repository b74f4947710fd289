"""Whom a reply is worded for: a program, or the studio's page with its language and its labels."""

from contextvars import ContextVar

from litera.messages import Message, Wording, caption

PAGE_HEADER = "litera-page"
"""The page sends its language in this header."""

LABELS = {
    "min_words": Message("label_min_words", "Fewest words"),
}
"""The page's label for each setting that it has a field for."""

wording: ContextVar[Wording] = ContextVar("wording", default=Wording())  # noqa: B039
"""That of the request in hand. A job keeps that of the request that started it."""


def page_wording(lang: str) -> Wording:
    def as_label(setting: str, value: str | None) -> str:
        if setting not in LABELS:
            flag = " ".join(filter(None, ["--" + setting.replace("_", "-"), value]))
            return say(caption("{flag} (on the command line)", flag=flag))
        label = say(Message("field_label", "“{label}”", label=LABELS[setting]))
        return label if value is None else f"{label}: {value}"

    say = Wording(lang, as_label)
    return say
