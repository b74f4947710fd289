// Phrases in the reader's language, for the player and the studio. Syntax: litera/messages.py.

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/**
 * `t` fills an English template with values. `tc` takes a context first, which tells the text from
 * the same English elsewhere. What `phrases` lack stays English.
 * @param {string} lang
 * @param {Record<string, Record<string, string>>} phrases By context, and then by English text.
 */
export function translator(lang, phrases) {
  const plurals = new Intl.PluralRules(lang);
  const forms = PLURAL_ORDER.filter((form) => plurals.resolvedOptions().pluralCategories.some((own) => own === form));

  /** @type {(context: string, english: string, values?: Record<string, string | number>) => string} */
  const tc = (context, english, values = {}) => {
    const translated = phrases[context]?.[english];
    return (translated ?? english).replace(/\{(\w+)(?::([^{}]*))?\}/g, (_, name, spec) => {
      const value = values[name];
      if (!spec) return String(value);
      const choices = spec === "," ? ["#"] : spec.split("|");
      const form = translated ? forms.indexOf(plurals.select(Number(value))) : Number(value !== 1);
      return (choices[form] ?? choices.at(-1)).replace("#", value.toLocaleString(lang));
    });
  };
  /** @type {(english: string, values?: Record<string, string | number>) => string} */
  const t = (english, values) => tc("", english, values);
  return { t, tc };
}

/** As a reader of `inLang` calls it: by default, as it calls itself. */
export function languageName(code, inLang = code) {
  const name = new Intl.DisplayNames(inLang, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(inLang) + name.slice(1);
}

/**
 * A level's date, such as 2028-01-31, which is the same day in every time zone.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dateText(date, lang, parts = { dateStyle: "medium" }) {
  return new Date(date).toLocaleDateString(lang, { ...parts, timeZone: "UTC" });
}
