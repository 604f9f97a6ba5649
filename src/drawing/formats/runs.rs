//! Splits a label into the runs that one font sets in one direction, as a browser does by itself.

use crate::base::script::is_direction_mark;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_properties::{EmojiStatus, UnicodeEmoji};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

pub const EMOJI_FONTS: [&str; 3] = ["Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"];
/// Chess pieces, ticks and the like belong to no script, and are spread over these fonts.
pub const SYMBOL_FONTS: [&str; 2] = ["Noto Sans Symbols", "Noto Sans Symbols2"];

pub struct TextRun<Font> {
    /// The characters are in reading order.
    pub text: String,
    pub is_right_to_left: bool,
    pub font: Font,
}

/// Returns the runs from left to right. A space or a combining character stays with the font before it.
/// `font_for` is given a character, and whether it starts an emoji.
pub fn runs<Font: PartialEq>(
    label: &str,
    mut font_for: impl FnMut(char, bool) -> Font,
) -> Vec<TextRun<Font>> {
    let label = label.replace(char::is_control, " ");
    if label.is_empty() {
        return Vec::new();
    }
    let (levels, ranges) = ParagraphBidiInfo::new(&label, Some(Level::ltr())).visual_runs(0..label.len());
    let mut all = Vec::new();
    for range in ranges {
        let is_right_to_left = levels[range.start].is_rtl();
        let mut runs: Vec<TextRun<Font>> = Vec::new();
        for grapheme in label[range].graphemes(true) {
            let shown = grapheme.replace(is_direction_mark, "");
            let Some(c) = shown.chars().next() else { continue };
            let is_attached = !runs.is_empty() && (c == ' ' || c.script() == Script::Inherited);
            let font = (!is_attached)
                .then(|| font_for(c, shown.contains(makes_emoji)))
                .filter(|font| runs.last().is_none_or(|run| run.font != *font));
            runs.extend(font.map(|font| TextRun { text: String::new(), is_right_to_left, font }));
            runs.last_mut().into_iter().for_each(|run| run.text += &shown);
        }
        if is_right_to_left {
            runs.reverse();
        }
        all.extend(runs);
    }
    all
}

/// Tells whether a character is shown as an emoji, or makes the one before it so.
pub fn makes_emoji(c: char) -> bool {
    use EmojiStatus::*;
    c == '\u{fe0f}'
        || matches!(
            c.emoji_status(),
            EmojiPresentation
                | EmojiPresentationAndModifierBase
                | EmojiPresentationAndEmojiComponent
                | EmojiPresentationAndModifierAndEmojiComponent
        )
}

/// Returns the script whose fonts have a character. Some punctuation belongs to several in Unicode.
pub fn script_of(c: char) -> Script {
    match c {
        '\u{600}'..='\u{6ff}' => Script::Arabic,
        _ if crate::base::script::is_unspaced(c) => Script::Han,
        _ => c.script(),
    }
}

/// Names the Noto family for a script. Han characters have other forms in each language.
pub fn noto_family(script: Script, language: &str) -> String {
    let variant = match script {
        Script::Han if language.starts_with("zh") => " CJK SC",
        Script::Han if !language.starts_with("ko") => " CJK JP",
        Script::Han | Script::Hangul => " CJK KR",
        Script::Latin | Script::Greek | Script::Cyrillic | Script::Inherited | Script::Unknown => "",
        Script::Common => " Math",
        other => return format!("Noto Sans {}", other.full_name().replace('_', " ")),
    };
    format!("Noto Sans{variant}")
}
