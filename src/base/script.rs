//! Facts about characters that typography depends on.

/// Tells whether a character is Han, kana or their punctuation, which put no space between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{30ff}' | '\u{31f0}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// Tells whether the language with this tag puts no space between words.
pub fn is_unspaced_language(tag: &str) -> bool {
    tag.split('-')
        .next()
        .is_some_and(|language| ["ja", "zh"].iter().any(|it| it.eq_ignore_ascii_case(language)))
}

pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}' | '\u{3130}'..='\u{318f}')
}

/// Tells whether a character is a letter of a right-to-left script. Persian and Arabic digits aren't:
/// they read left to right.
pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        && c.is_alphabetic()
}

/// A direction mark steers the order of text, and has no glyph.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns what joins two lines of a paragraph: nothing in Japanese or Chinese, and otherwise a space.
pub fn line_joint(before: &str, after: &str, language_is_unspaced: bool) -> &'static str {
    let is_text = |c: &char| !"*_~[]`".contains(*c);
    let ends =
        [before.chars().rev().find(is_text), after.chars().find(is_text)].map(|c| c.is_some_and(is_unspaced));
    if ends == [true, true] || (language_is_unspaced && ends.contains(&true)) { "" } else { " " }
}
