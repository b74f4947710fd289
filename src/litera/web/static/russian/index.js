// The library's usual sentences in Russian. Every pattern is applied, in order.

import { BAG } from "./bag.js";
import { PANGRAM } from "./pangram.js";
import { WHEEL } from "./wheel.js";
import { WORDS } from "./words.js";

const COMMON = [
  [/^Making (\S+) \(once\)$/, "Собираем $1 (один раз)"],
  [/^Reading the word list$/, "Читаем список слов"],
  [/^The (file|request) is over the limit of (\d+) MB\.$/, "Размер больше предела в $2 МБ."],
  [/^(\d+) jobs are running.*/, "Задач в работе: $1, это предел. Подождите или отмените одну."],
  [/^Stopped at the time limit of (\S+) s\.$/, "Остановлено: прошло $1 с, это предел."],
  [/^(--\S+) is a (?:whole )?number from (\S+) to (\S+), not (.+)\.$/, "$1: нужно число от $2 до $3, а не $4."],
  [/^(--\S+) (\d+) is above (--\S+) (\d+)\.$/, "$1 ($2) больше, чем $3 ($4)."],
];

export const RUSSIAN = [...COMMON, ...WHEEL, ...BAG, ...PANGRAM, ...WORDS];
