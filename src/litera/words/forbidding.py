"""Taking words out of a list: those that the user forbids, their forms, and the block lists."""

from dataclasses import replace

from litera.errors import SettingsError
from litera.files import cached
from litera.messages import Message
from litera.words.blocklists import adult, bonus_only, never_used
from litera.words.language import Morphology, language, languages
from litera.words.lexicon import Lexicon
from litera.words.merging import merge_lexicons
from litera.words.reader.account import Reading
from litera.words.reader.sifting import Drop, sift_words

_NAMED_FORMS = 8

NOT_FOR_FAMILIES = Message("not_for_families", "is an adult word, and `family_safe` is set")


def forbidden_by(forbidden: Lexicon) -> Message:
    return Message("forbidden", "is forbidden by {name}", name=forbidden.name)


def with_forms(forbidden: Lexicon) -> Lexicon:
    """Raises `SettingsError` in a language whose word forms are not known."""
    if (forms := forms_of(forbidden)) is None:
        raise SettingsError(
            "no_word_forms",
            "`forbid_forms` knows the forms of {languages:and} words, not those of {alphabet}.",
            languages=[each.name for each in languages() if each.morphology],
            alphabet=forbidden.alphabet.name,
        )
    plain = replace(forbidden, weights=None, weight_kind=None)
    return replace(merge_lexicons([plain, forms]), name=forbidden.name)


def forms_of(words: Lexicon) -> Lexicon | None:
    """The inflections of these words; None in a language whose word forms are not known."""
    own = language(words.alphabet.lang)
    if (morphology := own.morphology) is None:
        return None

    def build() -> Lexicon:
        lowers = words.alphabet.spell_packed(words.packed, lower=True)
        forms = {form for word in lowers for form in _family(word, morphology)}
        return sift_words(sorted(forms), words.alphabet)

    return cached("forms", [own.stamp, words.alphabet.to_json(), words.packed], build)


def note_on_forms(lexicon: Lexicon, forbidden: Lexicon) -> tuple[Message, ...]:
    """For a list that has lost the forbidden words themselves."""
    if not (left := lexicon.ids_like(forms_of(forbidden) or ())):
        return ()
    shown = [lexicon.alphabet.spell(lexicon.codes[word]) for word in left[:_NAMED_FORMS]]
    note = Message(
        "forms_remain",
        "{count:# form|# forms} of forbidden words {count:remains|remain}, such as {words}: "
        "`forbid_forms` removes them too.",
        count=len(left),
        words=shown,
        where=lexicon.name,
    )
    return (note,)


def without_blocked(reading: Reading, examples: int | None, *, for_grids: bool) -> Reading:
    alphabet = reading.lexicon.alphabet
    if not (blocked := never_used(alphabet)):
        raise SettingsError(
            "no_block_list",
            "`block` has lists for {languages:and}, not {alphabet}.",
            languages=[each.name for each in languages() if each.file("labels.toml")],
            alphabet=alphabet.name,
        )
    blocked |= bonus_only(alphabet) if for_grids else frozenset()
    reason = Message("blocked", "is on a block list")
    return without(reading, Lexicon.from_words(blocked, alphabet), reason, examples)


def without_adult(reading: Reading, examples: int | None) -> Reading:
    alphabet = reading.lexicon.alphabet
    if not (unwanted := never_used(alphabet) | adult(alphabet)):
        raise SettingsError(
            "no_adult_list",
            "`family_safe` has lists for {languages:and}, not {alphabet}.",
            languages=[each.name for each in languages() if each.file("labels.toml")],
            alphabet=alphabet.name,
        )
    return without(reading, Lexicon.from_words(unwanted, alphabet), NOT_FOR_FAMILIES, examples)


def note_on_blocking(lexicon: Lexicon) -> Message:
    """It names no file, so that a command with several lists says it once."""
    if language(lexicon.alphabet.lang).file("labels.toml"):
        return Message(
            "not_blocked", "No block list applies to a list of your own, unless you set `block`."
        )
    return Message("nothing_to_block_with", "No block list applies to a list of your own.")


def without(reading: Reading, unwanted: Lexicon, reason: Message, examples: int | None) -> Reading:
    lexicon = reading.lexicon
    name, ids = lexicon.name, lexicon.ids_like(unwanted)
    if not ids:
        return reading
    if len(ids) == len(lexicon):
        raise SettingsError(
            "every_word_removed", "Every word of {name} {reason}.", name=name, reason=reason
        )
    shown = tuple((0, lexicon.alphabet.spell(lexicon.codes[word])) for word in ids[:examples])
    removed = Message(
        "words_removed", "{count:,} removed, as each {reason}.", count=len(ids), reason=reason
    )
    kept = lexicon.without_ids(ids)
    drops = (*reading.drops, Drop(reason, len(ids), shown))
    return replace(reading, lexicon=kept, drops=drops).noting(removed.at(name))


def _family(word: str, morphology: Morphology) -> set[str]:
    """STONES stands for STONE, but SAW, a word of its own, not for SEE. РОТА is no form of РОТ."""
    lemmas = set(morphology.lemmas(word))
    lemmas = {word} if word in morphology.forms(word) else lemmas
    forms = {form for lemma in lemmas for form in morphology.forms(lemma)}
    return lemmas | {form for form in forms if not lemmas.isdisjoint(morphology.lemmas(form))}
