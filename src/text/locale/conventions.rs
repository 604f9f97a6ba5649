//! What differs from one language to the next: digits, plurals, lists, direction and typography.

use crate::base::diagnostic::{Outcome, Text, excerpt};
use crate::base::script;
use crate::engine::tree::Number;
use fixed_decimal::Decimal;
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_list::ListFormatter;
use icu_locale::{LocaleCanonicalizer, LocaleDirectionality};
use icu_plurals::{PluralCategory, PluralRules};

#[derive(Debug)]
pub struct Locale {
    /// The language's tag as `course.yaml` has it, which names its folder and catalogue.
    pub tag: String,
    /// The tag's first part, in lower case.
    pub language: String,
    pub is_rtl: bool,
    /// The digits that the course chose for it, if it chose any.
    pub digits: Option<String>,
    grouped: DecimalFormatter,
    ungrouped: DecimalFormatter,
    plurals: PluralRules,
    lists: ListFormatter,
    has_ascii_digits: bool,
}

impl Locale {
    /// Makes a tag's locale. `digits` is `latin`, `native`, or a CLDR numbering system such as `arabext`.
    pub fn new(tag: &Text, digits: Option<&Text>) -> Outcome<Self> {
        let unknown = || {
            let message = format!("`{}` isn't a language tag", excerpt(&tag.text));
            tag.place.error(message, "use BCP 47 tags, separated by ASCII commas: `[en, fa, pt-BR]`")
        };
        let mut locale: icu_locale::Locale = tag.text.parse().map_err(|_| unknown())?;
        let language = locale.id.language.to_string();
        // CLDR has its facts under one tag only: Dari, `prs`, is `fa-AF` there.
        LocaleCanonicalizer::new_extended().canonicalize(&mut locale);
        let system = match digits.map(|digits| (digits.text.to_lowercase(), digits)) {
            None => None,
            Some((word, digits)) => match word.as_str() {
                "native" | "own" => None,
                "latin" | "latn" | "ascii" => Some("latn"),
                "persian" | "arabext" => Some("arabext"),
                "arabic" | "arab" => Some("arab"),
                _ => {
                    return digits.place.fail(
                        format!("unknown digits `{}`", excerpt(&word)),
                        "write `latin`, `native`, `persian` or `arabic`",
                    );
                }
            },
        };
        if let Some(system) = system {
            locale = format!("{}-u-nu-{system}", locale.id).parse().map_err(|_| unknown())?;
        }
        let decimals = |grouping: GroupingStrategy| {
            DecimalFormatter::try_new((&locale).into(), grouping.into()).map_err(|_| unknown())
        };
        let ungrouped = decimals(GroupingStrategy::Never)?;
        Ok(Self {
            tag: tag.text.clone(),
            language,
            digits: digits.map(|digits| digits.text.clone()),
            is_rtl: LocaleDirectionality::new_extended().is_right_to_left(&locale.id),
            has_ascii_digits: ungrouped.format_to_string(&Decimal::from(1)) == "1",
            grouped: decimals(GroupingStrategy::Auto)?,
            ungrouped,
            plurals: PluralRules::try_new_cardinal((&locale).into()).map_err(|_| unknown())?,
            lists: ListFormatter::try_new_and((&locale).into(), Default::default()).map_err(|_| unknown())?,
        })
    }

    /// Returns what parts a long number into thousands.
    pub fn thousands_separator(&self) -> char {
        let million = self.grouped.format_to_string(&Decimal::from(1_000_000));
        million.chars().find(|c| !c.is_numeric()).unwrap_or(' ')
    }

    /// The value of HTML's `dir`.
    pub fn direction(&self) -> &'static str {
        if self.is_rtl { "rtl" } else { "ltr" }
    }

    /// Writes a number in the language's digits, with a true minus sign. It reads left to right
    /// everywhere, so in running text pass it through [`Locale::isolate`].
    pub fn number(&self, number: Number) -> String {
        self.signed(number, &self.grouped)
    }

    /// Writes a number without a separator between thousands, for a figure or a list, where a comma
    /// would mislead.
    pub fn compact_number(&self, number: Number) -> String {
        self.signed(number, &self.ungrouped)
    }

    /// Writes a number that has no exact form, as pages show one.
    pub fn two_decimals(&self, number: Number) -> String {
        let plain = number.two_decimals();
        plain
            .strip_prefix('-')
            .map_or_else(|| self.numeral(&plain), |size| format!("−{}", self.numeral(size)))
    }

    fn signed(&self, number: Number, format: &DecimalFormatter) -> String {
        let (sign, size) = if number.is_negative() { ("−", -number) } else { ("", number) };
        let Some((above, below)) = size.parts() else { return format!("{sign}∞") };
        if !size.is_decimal() {
            let [above, below] = [above, below].map(|part| self.numeral(&part.to_string()));
            return format!("{sign}{above}/{below}");
        }
        let plain = size.to_string();
        if sign.is_empty() && self.writes_as_is(&plain) {
            return plain;
        }
        [sign, &self.digits(&plain, format)].concat()
    }

    /// Writes an unsigned ASCII decimal as this language writes it. Any other text stays as it is.
    pub fn numeral(&self, plain: &str) -> String {
        self.digits(plain, &self.ungrouped)
    }

    /// Tells whether a numeral needs no formatter. Most numbers are small and whole, and need none.
    fn writes_as_is(&self, plain: &str) -> bool {
        self.has_ascii_digits && plain.len() <= 3 && !plain.contains('.')
    }

    fn digits(&self, plain: &str, format: &DecimalFormatter) -> String {
        if self.writes_as_is(plain) {
            return plain.to_owned();
        }
        plain
            .parse::<Decimal>()
            .map_or_else(|_| plain.to_owned(), |decimal| format.format_to_string(&decimal))
    }

    /// Writes a move's label. A move that is a number, as a game's are, changes its digits like any
    /// other number.
    pub fn move_label(&self, label: &str) -> String {
        let is_numeric =
            label.split(':').all(|part| part.len() <= 4 && part.bytes().all(|byte| byte.is_ascii_digit()));
        if is_numeric {
            label.split(':').map(|part| self.numeral(part)).collect::<Vec<_>>().join(":")
        } else {
            label.to_owned()
        }
    }

    /// Keeps a number, a window or a name from being reordered by the text around it.
    pub fn isolate(&self, text: &str) -> String {
        match (self.is_rtl, text.chars().any(script::is_right_to_left)) {
            (true, false) if !text.chars().all(char::is_numeric) => format!("\u{2066}{text}\u{2069}"),
            (false, true) => format!("\u{2067}{text}\u{2069}"),
            _ => text.to_owned(),
        }
    }

    pub fn list(&self, items: &[String]) -> String {
        self.lists.format_to_string(items.iter().map(String::as_str))
    }

    /// Returns the name of a number's CLDR plural category.
    pub fn plural(&self, number: Number) -> &'static str {
        // A fraction takes the form that a decimal does.
        let decimal =
            number.to_string().parse::<Decimal>().or_else(|_| format!("{:.3}", number.approximate()).parse());
        match decimal.map_or(PluralCategory::Other, |decimal| self.plurals.category_for(&decimal)) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        }
    }

    /// Whether words follow each other without spaces.
    pub fn is_unspaced(&self) -> bool {
        script::is_unspaced_language(&self.tag)
    }

    /// The language's name in itself, for a reader who is looking for it.
    pub fn own_name(&self) -> String {
        const NAMES: &str = "ar العربية,bg Български,bn বাংলা,ca Català,cs Čeština,da Dansk,de Deutsch,el Ελληνικά,\
            en English,es Español,et Eesti,fa فارسی,fi Suomi,fr Français,he עברית,hi हिन्दी,hr Hrvatski,hu Magyar,\
            id Bahasa Indonesia,is Íslenska,it Italiano,ja 日本語,ko 한국어,lt Lietuvių,lv Latviešu,ms Bahasa Melayu,\
            nb Norsk bokmål,nl Nederlands,nn Norsk nynorsk,no Norsk,pl Polski,ps پښتو,pt Português,ro Română,\
            ru Русский,sk Slovenčina,sl Slovenščina,sr Српски,sv Svenska,sw Kiswahili,ta தமிழ்,th ไทย,tr Türkçe,\
            uk Українська,ur اردو,vi Tiếng Việt,zh 中文";
        let known = NAMES.split(',').find_map(|entry| entry.strip_prefix(&self.language)?.strip_prefix(' '));
        match (known, self.tag.split_once('-')) {
            (Some(name), Some((_, rest))) => format!("{name} ({rest})"),
            (Some(name), None) => name.to_owned(),
            (None, _) => self.tag.clone(),
        }
    }
}

#[cfg(test)]
pub fn for_tag(tag: &str) -> Locale {
    Locale::new(&Text { text: tag.to_owned(), place: crate::base::diagnostic::Place::named("test") }, None)
        .unwrap()
}
