// Designing a bag, and playing with it.

const BOTS = { greedy: "жадным", casual: "обычным", strong: "сильным" };

export const BAG = [
  [/^Playing$/, "Боты играют"],
  [/^Tuning, round (\d+) of (\d+)$/, "Подбор, круг $1 из $2"],
  [/^Checking with the (\w+) bot$/, (_, bot) => `Проверка ${BOTS[bot]} ботом`],
  [/^the (new )?bag(?=:| has)/, "Мешок"],
  [/^(.+) has no words of (\d+) to (\d+) letters: its lengths run from (\d+) to (\d+).*/,
    "В списке $1 нет слов длиной от $2 до $3: его слова длиной от $4 до $5."],
  [/^A bag needs at least one letter tile.*/, "В мешке должна быть хотя бы одна буква."],
  [/^(.+) has (.+), which the \w+ alphabet lacks\.$/, "$1: букв $2 нет в алфавите этого списка."],
  [/^(.+) has (.+), which no word of (.+) has\.$/, "$1: букв $2 нет ни в одном слове списка $3."],
  [/^(.+) has no (\S+): it is worth (\d+), as is the letter nearest.*/, "В мешке $1 нет $2: её очки ($3) взяты у ближайшей по частоте буквы."],
  [/^Ё is written as Е in (.+)\.$/, "В списке $1 буква Ё считается за Е."],
  [/^(.+): (\S+) is counted as (\S+)\.$/, "$1: $2 считается за $3."],
  [/^Rounded, the values total (\S+), not (\S+)\.$/, "После округления очков всего $1, а не $2."],
  [/^These counts cannot make .*; the nearest is (\S+)\.$/, "Прежняя сумма очков недостижима; ближайшая — $1."],
  [/^--values keep needs a bag.*/, "Чтобы взять очки из другого мешка, выберите его в поле --compare."],
  [/^The (count|value) of (\S+) is (\S+); the limit is (\S+)\.$/, "$2: $3 больше предела $4."],
  [/^The bag has (\S+) tiles; the limit is (\S+)\.$/, "В мешке фишек: $1, а предел — $2."],
  [/^(?:There is no word|The \w+ bot knows no word) of (.+?) letters in (.+?)( to open with)?\.$/,
    (_, lengths, list) => `В списке ${list} нет слов нужной длины: ${lengths.replace(" to ", "–")}.`],
];
