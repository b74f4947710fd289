"""A sentence that loses its code on the way to the page would stay English."""

import json
import re

from tests.browser.studio import expect
from tests.web.examples import ISOGRAMS
from tests.wheel.audit.examples import STARE

FILES = {
    "mixed": "Мои слова\nкот\nЁлка\nкот\nсине-зелёный\nдва слова\ncat\nкoт\nдом2\nдом\nлес\n",
    "table": "слово,частота,подсказка\nкот,5,ловит мышей\nдом,7,в нём живут\n",
    "empty": "",
    "binary": "\0\1\2\3" * 20,
    "digits": "12\n34\n",
    "isograms": ISOGRAMS,
    "faulty": json.dumps(STARE.to_json() | {"letters": "TEAR", "bonus": ["TEA"]}),
    "damaged": "{",
}
WHY = ["кот", "кошки", "москва", "бежать", "ъъъ", "два слова", "елка"]
REQUESTS = [
    *(("words/inspect", {"words": {"file": name}}) for name in [*FILES][:5]),
    ("words/inspect", {"words": {"file": "table", "column": "нет"}}),
    ("words/inspect", {"words": {"file": "table", "encoding": "нет"}}),
    ("words/inspect", {"words": {"file": "table", "lang": "en"}}),
    *(("words/why", {"words": {"lang": "ru"}, "word": word}) for word in WHY),
    ("words/why", {"words": {"file": "table"}, "word": "кот"}),
    ("words/why", {"words": {"file": "table", "forbidden": ["кот"]}, "word": "кот"}),
    ("words/why", {"words": {"file": "mixed"}, "word": "сине-зелёный"}),
    ("wheel/next", {"words": {"file": "mixed"}}),
    ("wheel/next", {"settings": {"min_words": 150}}),
    ("wheel/next", {"settings": {"min_words": 9, "max_words": 3}}),
    ("wheel/next", {"settings": {"min_words": 40, "attempts": 1}, "previous": ["a"], "seed": 1}),
    ("wheel/plan", {"words": {"file": "isograms"}}),
    ("wheel/plan", {"count": 40, "settings": {"max_letters": 3, "gap": 40}, "seed": 1}),
    ("wheel/audit", {"pack": "faulty"}),
    ("wheel/audit", {"pack": "damaged"}),
    ("bag/design", {"words": {"file": "mixed"}, "settings": {"min_length": 15, "max_length": 20}}),
    ("bag/design", {"compare": "none", "settings": {"values": "keep"}}),
    ("bag/design", {"compare": "scrabble-en"}),
    ("bag/design", {"counts": {"А": 10**9}}),
    ("bag/simulate", {"bags": ["scrabble-ru"], "rules": "erudit", "settings": {"games": 1}}),
    ("bag/simulate", {"words": {"file": "mixed"}, "settings": {"games": 1}}),
    ("pangram/suggest", {"words": {"file": "mixed"}}),
    ("pangram/suggest", {"words": {"file": "isograms"}, "constraints": {"max_words": 2}}),
    ("pangram/suggest", {"words": {"file": "isograms"}, "constraints": {"with_words": ["кот"]}}),
    ("pangram/compose", {"words": {"file": "isograms"}}),
]
SENTENCES = """async ([files, requests]) => {
  const { call } = await import("/static/core/api.js");
  const { upload } = await import("/static/core/files.js");
  const ids = {};
  for (const [name, text] of Object.entries(files)) {
    ids[name] = (await upload(new File([text], "ф"))).id;
  }
  const sentences = [];
  const say = (...told) => sentences.push(...told.filter(Boolean));
  const watcher = { signal: {}, onProgress: (job) => say(job.stage) };
  for (const [path, body] of requests) {
    if (body.words?.file) body.words.file = ids[body.words.file];
    body.pack &&= ids[body.pack];
    try {
      const reply = await call(path, body, watcher);
      say(reply.reason, reply.layout, ...(reply.notes ?? []));
      for (const one of reply.dropped ?? reply.faults ?? []) say(one.reason ?? one.message);
    } catch (error) {
      sentences.push(error.message);
    }
  }
  return [...new Set(sentences)];
}"""
# Names of lists, presets, encodings and a rule, and the one English entry of the files.
LATIN_NAMES = r"@[\w-]+|scrabble-\w+|erudit|utf-[\w-]+|cp1251|fold_yo=false|cat"


def test_the_librarys_usual_sentences_are_said_in_russian(studio, console_errors):
    page = studio("words", locale="ru-RU")
    expect(page.locator(".overview")).to_be_visible()
    sentences = page.evaluate(SENTENCES, [FILES, REQUESTS])
    # The browser itself logs every refusal.
    console_errors[:] = [error for error in console_errors if "422" not in error]
    english = [one for one in sentences if re.search(r"\b[a-z]{2}", re.sub(LATIN_NAMES, "", one))]
    assert english == [], "\n".join(english)
    assert len(sentences) > len(REQUESTS)
