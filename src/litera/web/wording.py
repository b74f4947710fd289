"""Whom a reply is worded for: a program, or the studio's page with its language and its labels."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from litera.messages import SETTING, Message, Wording, caption
from litera.words.language import language, language_codes

PAGE_HEADER = "litera-page"
"""The page sends its language in this header."""

OWN_FORBIDDEN, OWN_ACCEPTED = caption("your forbidden words"), caption("your accepted words")
"""What a pack calls the words that came in a request. They are no file that could be found."""

_NOT_IN_THE_PACK = {
    OWN_FORBIDDEN: caption(
        "Words were forbidden when this pack was made, and its file does not list them. Forbid "
        "them here too, or a changed level may bring them back."
    ),
    OWN_ACCEPTED: caption(
        "Words were accepted into this pack, and its file does not list them. Accept them here "
        "again, or a new wheel may refuse them."
    ),
}

LABELS = {
    "min_letters": Message("label_min_letters", "Fewest letters"),
    "max_letters": Message("label_max_letters", "Most letters"),
    "min_words": Message("label_min_words", "Fewest words"),
    "max_words": Message("label_max_words", "Most words"),
    "max_rows": Message("label_max_rows", "Most rows"),
    "max_cols": Message("label_max_cols", "Most columns"),
    "min_word_length": Message("label_min_word_length", "Shortest word"),
    "max_repeat_share": Message("label_max_repeat_share", "Repeats allowed"),
    "attempts": Message("label_attempts", "Attempts"),
    "count": Message("label_count", "Levels"),
    "gap": Message("label_gap", "Gap"),
    "wheel_gap": Message("label_wheel_gap", "Wheel gap"),
    "wheel": Message("label_wheel", "Wheels"),
    "chapter": Message("label_chapter", "Levels a chapter"),
    "weekly": Message("label_weekly", "Harder from Monday to Sunday"),
    "start_date": Message("label_start_date", "First day"),
    "feature": Message("label_feature", "Theme words"),
    "avoid": Message("label_avoid", "No wheel of these packs"),
    "curve": Message("label_curve", "Difficulty curve"),
    "extend": Message("label_extend", "Add levels"),
    "add": Message("label_add", "Add a word"),
    "reroll": Message("label_reroll", "New wheel"),
    "letters": Message("label_letters", "Letters"),
    "faulty": Message("label_faulty", "A faulty level"),
    "replace_clues": Message("label_replace_clues", "Replace the clues that it has"),
    "credit": Message("label_credit", "Credit"),
    "bonus_words": Message("label_bonus_words", "List of bonus words"),
    "seed": Message("label_seed", "Seed"),
    "min_length": Message("label_min_length", "Shortest words"),
    "max_length": Message("label_max_length", "Longest words"),
    "tiles": Message("label_tiles", "Bag size"),
    "blanks": Message("label_blanks", "Blanks"),
    "min_count": Message("label_min_count", "Least of a letter"),
    "values": Message("label_values", "Values"),
    "compare": Message("label_compare", "Compare with"),
    "games": Message("label_games", "Games"),
    "bot": Message("label_bot", "Bot"),
    "vocabulary": Message("label_vocabulary", "Words the bot knows"),
    "opponent": Message("label_opponent", "Opponent"),
    "opponent_vocabulary": Message("label_opponent_vocabulary", "Words the opponent knows"),
    "changes": Message("label_changes", "Most tiles to change"),
    "keep_values": Message("label_keep_values", "Tune only the counts"),
    "rules": Message("label_rules", "Rules"),
    "spare": Message("label_spare", "Spare letters"),
    "filter": Message("label_filter", "Filter"),
    "top_words": Message("label_top_words", "Best words only"),
    "repeats": Message("label_repeats", "Repeated letters"),
    "finish": Message("label_finish", "Other endings"),
    "style": Message("label_style", "Sentences"),
    "lang": Message("label_lang", "Language"),
    "alphabet": Message("label_alphabet", "Own alphabet"),
    "encoding": Message("label_encoding", "Encoding"),
    "column": Message("label_column", "Column"),
    "weight_column": Message("label_weight_column", "Column of numbers"),
    "clue_column": Message("label_clue_column", "Column of clues"),
    "rewrite": Message("label_rewrite", "Rewrite letters"),
    "strip": Message("label_strip", "Marks to strip"),
    "also": Message("label_also", "Combine with"),
    "forbid_forms": Message("label_forbid_forms", "Forbid their forms too"),
    "family_safe": Message("label_family_safe", "Family-safe"),
    "title": Message("label_title", "Title"),
    "swap_cycles": Message("label_swap_cycles", "Swaps an attempt"),
    "weight_kind": Message("label_weight_kind", "Numbers are"),
    "yo": Message("label_yo", "Letter Ё"),
    "drop_names": Message("label_drop_names", "Drop capitalised words"),
    "words": Message("label_words", "Word list"),
    "forbidden": Message("label_forbidden", "Forbidden words"),
    "block": Message("label_block", "Apply the block lists"),
    "method": Message("label_method", "Count letters"),
    "format": Message("label_format", "Format"),
    "with_words": Message("label_with_words", "Your pangram"),
    "without": Message("label_without", "Banned"),
}
"""The page's label for each setting that it has a field for."""

VALUE_LABELS: dict[str, dict[str, str]] = {
    "yo": {
        "keep": Message("label_yo_keep", "Keep"),
        "fold": Message("label_yo_fold", "Write as Е"),
    },
    "weight_kind": {
        "count": Message("label_weight_kind_count", "Counts"),
        "zipf": Message("label_weight_kind_zipf", "Zipf"),
        "score": Message("label_weight_kind_score", "Scores"),
    },
    "wheel": {
        "keyword": Message("label_wheel_keyword", "One word uses every letter"),
        "free": Message("label_wheel_free", "Any letters"),
    },
    "faulty": {
        "stop": Message("label_faulty_stop", "Stops the import"),
        "skip": Message("label_faulty_skip", "Is left out"),
        "lay-out": Message("label_faulty_lay_out", "Gets a new grid"),
    },
    "format": {
        "ipuz": Message("label_format_ipuz", "ipuz files"),
        "csv": Message("label_format_csv", "CSV table"),
        "svg": Message("label_format_svg", "SVG pictures"),
        "pdf": Message("label_format_pdf", "PDF booklet"),
        "html": Message("label_format_html", "Playable page"),
        "json": Message("label_format_json", "JSON by chapter"),
    },
    "method": {
        "short-words": Message("label_method_short_words", "Length by length"),
        "dictionary": Message("label_method_dictionary", "All words together"),
    },
    "values": {
        "scaled": Message("label_values_scaled", "Scaled, 1 to 10"),
        "inverse": Message("label_values_inverse", "Inverse to frequency"),
        "keep": Message("label_values_keep", "As in the compared bag"),
    },
    "rules": {
        "erudit": Message("label_rules_erudit", "Erudit"),
        "erudit-app": Message("label_rules_erudit_app", "Erudit, as in the app"),
        "erudit-tournament": Message("label_rules_erudit_tournament", "Erudit, tournament"),
        "scrabble-en": Message("label_rules_scrabble_en", "Scrabble"),
        "scrabble-ru": Message("label_rules_scrabble_ru", "Russian Scrabble"),
    },
    "bot": {
        "greedy": Message("label_bot_greedy", "Greedy"),
        "strong": Message("label_bot_strong", "Strong"),
        "casual": Message("label_bot_casual", "Casual"),
        "expert": Message("label_bot_expert", "Expert"),
    },
    "style": {
        "story": Message("label_style_story", "Plain statements"),
        "any": Message("label_style_any", "Of any kind"),
    },
    "filter": {
        "none": Message("label_filter_none", "Every word"),
        "basic": Message("label_filter_basic", "Basic"),
        "strict": Message("label_filter_strict", "Strict"),
    },
}
"""What the page's menus offer, in their order."""

wording: ContextVar[Wording] = ContextVar("wording", default=Wording())  # noqa: B039
"""That of the request in hand. A job keeps that of the request that started it."""


class _PageWording(Wording):
    def sentence(self, code: str, template: str, details: Mapping[str, Any]) -> str:
        if code.startswith("inherited_") and details.get("name") in _NOT_IN_THE_PACK:
            return self(_NOT_IN_THE_PACK[details["name"]])
        # Flags stand side by side, ready to paste, but labels need commas.
        if not SETTING.sub("", template).strip():
            template = template.replace("` `", "`, `")
        return super().sentence(code, template, details)


def page_wording(lang: str) -> Wording:
    def quoted(label: str) -> str:
        return say(Message("field_label", "“{label}”", label=label))

    def as_label(setting: str, value: str | None) -> str:
        if setting not in LABELS:
            flag = " ".join(filter(None, ["--" + setting.replace("_", "-"), value]))
            return say(caption("{flag} (on the command line)", flag=flag))
        if value is None:
            return quoted(LABELS[setting])
        if setting == "lang" and value in language_codes():
            value = quoted(language(value).name)
        elif value in VALUE_LABELS.get(setting, {}):
            value = quoted(VALUE_LABELS[setting][value])
        return f"{quoted(LABELS[setting])} = {value}"

    say = _PageWording(lang, as_label)
    return say
