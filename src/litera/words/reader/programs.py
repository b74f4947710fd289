"""Lists as other programs keep them: source code, Android's keyboard, Zyzzyva's quizzes."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from litera.errors import InputError
from litera.files import Row, TextFile
from litera.messages import caption, line_of
from litera.words.reader.columns import entries_of_rows
from litera.words.reader.entries import Doubt, Entries, Hints
from litera.words.reader.records import entries_of_json

CODE_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py")
# What stands before a literal: the file's start, or an assignment, perhaps through `new Set(`.
_LITERAL = re.compile(
    r"""(?:\A\s*|(?:(?P<name>[\w$]+)\s*(?::[^=\n]{1,60})?=|export\s+default)\s*(?:(?:new\s+)?[\w.]+\()?)
    (?=[\[({]\s*+(?:[\[({]\s*+)*(?:["'`]|[\w$]+\s*:))""",
    re.VERBOSE,
)
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
_LONG_STRING = r"""\"{3}.*?"{3}|'{3}.*?'{3}"""
_NOT_AS_JSON = re.compile(
    rf"""(?P<string>(?>{_LONG_STRING}|{_STRING}))
    (?P<split>\s*(?:\.(?:strip|trim)\(\)\s*)?\.split\(\s*(?P<at>{_STRING}|/\\s\+?/)?\s*\))?
    |/\*.*?\*/|(?://|\#)[^\n]*""",
    re.DOTALL | re.VERBOSE,
)
_TOKEN = re.compile(rf"{_STRING}|[\[\](){{}}:,]|[-+.\w$]+")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "undefined": "null"}
_JSON_VALUE = re.compile(r"true|false|null|-?\d+(\.\d+)?([eE][-+]?\d+)?")

_ANDROID_WORD = re.compile(r'\s*word=([^,]+),f=(\d+)|\s*<w f="(\d+)"[^>]*>([^<]+)</w>')
_QUIZ_LINE = re.compile(r"^(?:Q: .*|A: )", re.MULTILINE)


class _Literal(NamedTuple):
    name: str
    start: int
    json: str


def code_entries(file: TextFile, uncommented: TextFile, hints: Hints) -> Entries | None:
    """From the arrays and objects of JavaScript, TypeScript or Python. None for other text."""
    start = uncommented.text[:20_000].lstrip()[:400]
    if file.suffix not in CODE_SUFFIXES and not _LITERAL.search(start):
        return None
    code, end, literals = _NOT_AS_JSON.sub(_rewritten, file.text), 0, []
    while found := _LITERAL.search(code, end):
        tokens = list(_literal_at(code, found.end()))
        literals.append(
            _Literal(found["name"] or "", found.end(), _as_json([t[0] for t in tokens]))
        )
        end = tokens[-1].end()
    if not literals:
        return None
    computed = [literal for literal in literals if not _is_data(literal.json)]
    if (longest := max(literals, key=lambda literal: len(literal.json))) in computed:
        raise InputError(
            "code_not_data",
            "the list that starts here is cut short, or holds more than plain values.",
            where=line_of(file.name, code.count("\n", 0, longest.start) + 1),
        )
    plain = {each.name: each.json for each in literals if each not in computed}
    named = ",".join(f'"{name}":{text}' for name, text in plain.items())
    text = f"{{{named}}}" if len(plain) > 1 else plain.popitem()[1]
    entries = entries_of_json(replace(file, text=text), hints)
    told = caption("left out, as more than plain values: {names}", names=[c.name for c in computed])
    return replace(entries, doubts=entries.doubts + (Doubt(told),) * bool(computed))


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


def _rewritten(found: re.Match[str]) -> str:
    """`"a b".split()` as an array, a comment or docstring as nothing. Lines keep their place."""
    string, lines = found["string"] or "", "\n" * found[0].count("\n")
    quotes = 3 if string.startswith(('"""', "'''")) else 1
    if not found["split"]:
        return string if string and quotes == 1 else lines
    at = found["at"] or "/"
    separator = None if at[0] == "/" else _unescaped(at[1:-1]) or None
    items = (item.strip() for item in _unescaped(string[quotes:-quotes]).split(separator))
    return json.dumps([*filter(None, items)]) + lines


def _is_data(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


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
            written.append(json.dumps(_unescaped(token[1:-1])))
        elif after[:1] == [":"]:
            written.append(f'"{token}"')
        else:
            token = _CONSTANTS.get(token, token)
            written.append(token if _JSON_VALUE.fullmatch(token) else "null")
    return "".join(written)


def _unescaped(inside: str) -> str:
    if "\\" not in inside:
        return inside
    escape = r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))"
    return re.sub(escape, lambda e: _ESCAPES.get(e[3], e[3]) or chr(int(e[1] or e[2], 16)), inside)
