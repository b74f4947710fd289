// The library's sentences, as the page says them: in its language, and naming its own fields.

import { lang, translated } from "./i18n.js";
import { RUSSIAN } from "../russian/index.js";

const OWN = translated({
  offline: [
    "The server does not answer. Is litera serve still running?",
    "Сервер не отвечает. Запущен ли litera serve?",
  ],
  cancelled: ["Cancelled.", "Отменено."],
  unreadable: ["This is not a file that can be read.", "Этот файл не удаётся прочитать."],
  unknown_job: ["The server was restarted, and the work was lost.", "Сервер перезапущен, работа прервана."],
  unknown_file: ["The file is no longer kept: add it again.", "Файл не сохранился: добавьте его снова."],
  internal: ["Litera failed: its terminal has the details.", "Сбой Litera: подробности в терминале."],
});
const UNTRANSLATED = {
  no_result: "Ничего не найдено.",
  over_limit: "Превышен предел.",
  time_limit: "Время вышло.",
};

/** The labels of fields, by the setting that each stands for. */
export const LABELS = translated({
  min_letters: ["Fewest letters", "Букв от"],
  max_letters: ["Most letters", "Букв до"],
  min_words: ["Fewest words", "Слов от"],
  max_words: ["Most words", "Слов до"],
  max_rows: ["Most rows", "Строк до"],
  max_cols: ["Most columns", "Столбцов до"],
  min_word_length: ["Shortest word", "Длина слова от"],
  max_repeat_share: ["Repeats allowed", "Допустимо повторов"],
  attempts: ["Attempts", "Попыток"],
  count: ["Levels", "Уровней"],
  gap: ["Gap", "Без повторов"],
  wheel_gap: ["Wheel gap", "Возврат круга"],
  wheel: ["Wheels", "Круги"],
  seed: ["Seed", "Номер варианта"],
  min_length: ["Shortest words", "Длина от"],
  max_length: ["Longest words", "Длина до"],
  tiles: ["Bag size", "Размер мешка"],
  blanks: ["Blanks", "Пустых фишек"],
  min_count: ["Least of a letter", "Минимум на букву"],
  values: ["Values", "Очки"],
  compare: ["Compare with", "Сравнить с"],
  games: ["Games", "Партий"],
  bot: ["Bot", "Бот"],
  rules: ["Rules", "Правила"],
  spare: ["Spare letters", "Лишних букв"],
  filter: ["Filter", "Фильтр"],
  lang: ["Language", "Язык"],
  alphabet: ["Own alphabet", "Свой алфавит"],
  encoding: ["Encoding", "Кодировка"],
  column: ["Column", "Столбец"],
  weight_kind: ["Numbers are", "Числа в файле"],
  yo: ["Letter Ё", "Буква Ё"],
  drop_names: ["Drop capitalised words", "Убрать слова с заглавной"],
});

// Advice about flags that the page has no field for.
const FOREIGN_ADVICE = /; --(max-share|rule) .*?(?=\.$)| or --swap-cycles| \(--expand .*?\)/g;

export function inPageWords(told) {
  const sentence = told.replace(FOREIGN_ADVICE, "");
  const [open, close] = lang === "ru" ? "«»" : "“”";
  return (lang === "ru" ? inRussian(sentence) : sentence).replace(/--([a-z-]+)/g, (flag, name) => {
    const label = LABELS[name.replaceAll("-", "_")];
    return typeof label === "string" ? open + label + close : flag;
  });
}

export function errorText({ code = "internal", message }) {
  const isEnglish = lang === "ru" && inRussian(message) === message;
  const lead = isEnglish ? `${UNTRANSLATED[code] ?? "Не получилось."} ` : "";
  return OWN[code] ?? lead + inPageWords(message);
}

/** A sentence that no pattern knows stays in English. */
function inRussian(sentence) {
  const text = RUSSIAN.reduce((sofar, [english, russian]) => sofar.replace(english, russian), sentence);
  return text === sentence ? text : text.replace(/(?<=\d),(?=\d{3})/g, "\u00a0");
}
