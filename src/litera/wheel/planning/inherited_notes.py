"""What is said of the files that a pack's levels name, by the field that names them."""

from litera.messages import Message


def found_note(field: str, name: str, pack: str) -> Message:
    if field == "forbidden":
        return Message(
            "inherited_forbidden",
            "Leaving out the words of {name}, as {pack} does.",
            name=name,
            pack=pack,
        )
    if field == "accepted":
        return Message(
            "inherited_accepted",
            "Accepting the words of {name}, as {pack} does.",
            name=name,
            pack=pack,
        )
    return Message(
        "inherited_avoided", "Avoiding the wheels of {name}, as {pack} does.", name=name, pack=pack
    )


def missing_note(field: str, name: str, pack: str) -> Message:
    if field == "forbidden":
        return Message(
            "inherited_forbidden_missing",
            "{pack} leaves out the words of {name}, which is not at hand: they may come "
            "back unless `forbidden` has them.",
            name=name,
            pack=pack,
        )
    if field == "accepted":
        return Message(
            "inherited_accepted_missing",
            "{pack} accepts the words of {name}, which is not at hand: a new wheel may refuse "
            "them.",
            name=name,
            pack=pack,
        )
    return Message(
        "inherited_avoided_missing",
        "{pack} avoids the wheels of {name}, which is not at hand: give it with `avoid`.",
        name=name,
        pack=pack,
    )
