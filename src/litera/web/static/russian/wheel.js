// Making levels, and planning and auditing packs.

const LEVELS = [
  [/^Simulating (word statistics|games)$/, "Собираем статистику слов"],
  [/^A level needs (\d+) words of (\d+) to (\d+) letters, and (.+) has (\d+):.*/,
    "Для уровня нужно слов длиной от $2 до $3: $1, а в списке $4 их $5. Возьмите список длиннее или уменьшите --min-words."],
  [/^(?:[\d,]+ games in a row failed\. )?No level in (\S+) attempts.*/,
    "Уровень не получился, попыток: $1. Уменьшите --min-words, увеличьте --max-letters и --max-repeat-share или возьмите список длиннее."],
  [/^A grid of (\d+) by (\d+) has no room.*/,
    "В сетку $1 на $2 столько слов не поместится: увеличьте --max-rows и --max-cols или уменьшите --min-words."],
];

const PACKS = [
  [/^Finding word forms$/, "Ищем формы слов"],
  [/^Listing wheels$/, "Перебираем круги"],
  [/^Choosing wheels$/, "Выбираем круги"],
  [/^Revising levels$/, "Улучшаем уровни"],
  [/^Laying out grids$/, "Строим сетки"],
  [/^Trying a gap of (\S+)$/, "Пробуем $1 уровней без повторов"],
  [/^Exporting levels$/, "Экспортируем уровни"],
  [/^A gap of (\S+) does not hold for these levels, so it is (\S+)\.$/, "--gap $1 для этих уровней недостижимо, взято $2."],
  [/^(.+) has no frequencies, so word rarity plays no part\.$/, "В списке $1 нет частот, поэтому редкость слов не учтена."],
  [/^Only (\S+) of (\S+) levels can be planned at a gap of (\S+)\./, "При --gap $3 получается уровней: $1 из $2."],
  [/^No level can be planned\./, "Не получается ни одного уровня."],
  [/Level (\S+) needs a \w+ wheel .*?\./, "Для уровня $1 не нашлось подходящего круга."],
  [/What works with --seed (\S+):/, "При --seed $1 получится:"],
  [/(--count \d+) (--gap \d+)/g, "$1, $2"],
  [/, or (?=--count)/, " или "],
  [/Try (.*?)(?: or )?a longer word list\./, (_, ways) => `Попробуйте ${remedies(ways)}взять список длиннее.`],
  [/^A keyword of (\d+) letters does not go into a grid of (\d+) by (\d+):.*/,
    "Слово длиной $1 не поместится в сетку $2 на $3: увеличьте её или измените поле --wheel."],
  [/^There are no levels in (.+)\.$/, "В файле $1 нет уровней."],
];

const FAULTS = [
  [/The grid holds no word\./, "В сетке нет слов."],
  [/The grid is in (\d+) pieces\./, "Сетка распадается на части: $1."],
  [/The grid has an empty row or column at its edge\./, "У края сетки пустая строка или столбец."],
  [/The wheel (\S+) lacks (.+) for (\S+?)( and \d+ more)?\.$/, "В круге $1 нет $2 для слова $3."],
  [/is in the grid, but not among the words\./, "есть в сетке, но не в списке слов."],
  [/is among the words, but not in the grid\./, "есть в списке слов, но не в сетке."],
  [/is both a grid word and a bonus word\./, "— и слово сетки, и бонусное."],
  [/is (listed|in the grid|a bonus word) \d+ times\./, "повторяется."],
  [/\((across|down) from row (\d+), column (\d+)\)/, "(строка $2, столбец $3)"],
];

export const WHEEL = [...LEVELS, ...PACKS, ...FAULTS];

function remedies(ways) {
  const told = ways
    .replaceAll("a lower", "уменьшить")
    .replaceAll("a higher", "увеличить")
    .replace(" and ", " и ")
    .replace("--wheel-gap", "задать --wheel-gap")
    .replace("--wheel free", "разрешить в круге любые буквы");
  return told && `${told} или `;
}
