"""Lists as other programs keep them: source code, Android's keyboard, Zyzzyva's quizzes."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from litera.files import Row, TextFile
from litera.messages import caption
from litera.words.reader.columns import entries_of_rows
from litera.words.reader.entries import Doubt, Entries, Hints

CODE_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
# What stands before a literal: the file's start, or an assignment, perhaps through `new Set(`.
_LITERAL = re.compile(
    r"""(?:\A\s*|(?:(?P<name>[\w$]+)\s*(?::[^=\n]{1,60})?=|export\s+default)\s*(?:(?:new\s+)?[\w.]+\()?)
    (?=[\[({]\s*+(?:[\[({]\s*+)*(?:["'`]|[\w$]+\s*:))""",
    re.VERBOSE,
)
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
_COMMENT = re.compile(rf'''""".*?"""|/\*.*?\*/|({_STRING})|(?://|#)[^\n]*''', re.DOTALL)
_TOKEN = re.compile(rf"{_STRING}|[\[\](){{}}:,]|[-+.\w$]+")
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "undefined": "null"}
_JSON_VALUE = re.compile(r"true|false|null|-?\d+(\.\d+)?([eE][-+]?\d+)?")

_ANDROID_WORD = re.compile(r'\s*word=([^,]+),f=(\d+)|\s*<w f="(\d+)"[^>]*>([^<]+)</w>')
_QUIZ_LINE = re.compile(r"^(?:Q: .*|A: )", re.MULTILINE)


def code_as_json(file: TextFile, uncommented: TextFile) -> TextFile | None:
    """The arrays and objects of JavaScript, TypeScript or Python, by name. None for other text."""
    if file.suffix not in CODE_SUFFIXES and not _LITERAL.search(
        uncommented.text[:20_000].lstrip()[:400]
    ):
        return None
    code, end, literals = _COMMENT.sub(lambda found: found[1] or "", file.text), 0, {}
    while literal := _LITERAL.search(code, end):
        tokens = list(_literal_at(code, literal.end()))
        literals[literal["name"] or ""], end = _as_json([t[0] for t in tokens]), tokens[-1].end()
    if len(literals) < 2:
        return replace(file, text=literals.popitem()[1]) if literals else None
    named = ",".join(f'"{name}":{text}' for name, text in literals.items())
    return replace(file, text=f"{{{named}}}")


def android_entries(file: TextFile, hints: Hints) -> Entries | None:
    """A `.combined` or XML list. Its `f` is a frequency on a scale from 0 to 255."""
    if sum(map(bool, map(_ANDROID_WORD.match, file.text[:20_000].split("\n")))) < 2:
        return None
    found = (
        (n, _ANDROID_WORD.match(line)) for n, line in file.lines() if "not_a_word=t" not in line
    )
    rows = [Row(n, [word[1] or word[4], word[2] or word[3]]) for n, word in found if word]
    told = caption("Android's shortcuts and non-words are left out")
    entries = entries_of_rows(rows, "", hints, ["word", "score"])
    return replace(entries, layout=caption("an Android word list"), doubts=(Doubt(told),))


def without_questions(file: TextFile) -> TextFile:
    """Zyzzyva's anagram quiz has an alphagram after `Q:`, and each of its words after `A:`."""
    is_quiz = re.match(r"\s*Q: \S+\nA: ", file.text)
    return replace(file, text=_QUIZ_LINE.sub("", file.text)) if is_quiz else file


def _literal_at(code: str, start: int) -> Iterator[re.Match[str]]:
    depth = 0
    for token in _TOKEN.finditer(code, start):
        yield token
        depth += (token[0] in "[({") - (token[0] in "])}")
        if not depth:
            return


def _as_json(tokens: list[str]) -> str:
    """Tuples and sets become arrays, and bare keys strings. Any other name becomes null."""
    written: list[str] = []
    closers: list[str] = []
    for place, token in enumerate(tokens):
        after = tokens[place + 1 : place + 3]
        if token in "[({":
            is_object = token == "{" and after[1:] == [":"]
            closers.append("}" if is_object else "]")
            written.append("{" if is_object else "[")
        elif token in "])}":
            written[-1] = written[-1].removesuffix(",") + closers.pop()
        elif token in ":,":
            written[-1] += token
        elif token[0] in "\"'`":
            written.append(_json_string(token[1:-1]))
        elif after[:1] == [":"]:
            written.append(f'"{token}"')
        else:
            token = _CONSTANTS.get(token, token)
            written.append(token if _JSON_VALUE.fullmatch(token) else "null")
    return "".join(written)


def _json_string(inside: str) -> str:
    if "\\" in inside:
        escape = r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))"
        inside = re.sub(escape, lambda e: e[3] or chr(int(e[1] or e[2], 16)), inside)
    return json.dumps(inside)
