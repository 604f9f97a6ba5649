//! Recognises the links and image sizes that CommonMark lacks.

use super::attributes::Attributes;
use super::mask::unmask;

const MAX_LENGTH: usize = 1000;

/// A size holds CSS lengths, each checked to be a number and a unit.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ImageSize {
    pub width: Option<String>,
    pub height: Option<String>,
}

impl ImageSize {
    fn new(width: Option<&str>, height: Option<&str>) -> Self {
        let length = |text: &str| {
            let unit = text.trim().trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            let number = text.trim().strip_suffix(unit).filter(|number| number.parse::<f64>().is_ok())?;
            let is_known = ["", "px", "%", "em", "rem", "cm", "mm", "in", "pt"].contains(&unit);
            is_known.then(|| format!("{number}{}", if unit.is_empty() { "px" } else { unit }))
        };
        Self { width: width.and_then(length), height: height.and_then(length) }
    }

    /// Reads `300`, `300x200` or `x200`.
    pub fn read(text: &str) -> Option<Self> {
        let (width, height) = text.split_once('x').filter(|_| !text.ends_with("px")).unwrap_or((text, ""));
        Some(Self::new(Some(width), Some(height))).filter(|size| *size != Self::default())
    }

    /// Reads the attribute list that `text` starts with, and returns its size and its length.
    pub fn from_attributes(text: &str) -> Option<(Self, usize)> {
        let list = Attributes::read(text)?;
        let styled = |name: &str| {
            let mut rules = list.get("style")?.split(';').filter_map(|rule| rule.split_once(':'));
            rules.find(|(property, _)| property.trim() == name).map(|(_, value)| value)
        };
        let [width, height] = [("width", "w"), ("height", "h")]
            .map(|(name, short)| list.get(name).or_else(|| list.get(short)).or_else(|| styled(name)));
        Some((Self::new(width, height), list.length))
    }
}

/// A loose link is one that CommonMark reads as text.
#[derive(Debug, Clone, Default)]
pub struct LooseLink {
    pub target: String,
    /// The label is Markdown.
    pub label: String,
    pub title: String,
    pub is_image: bool,
    /// A `[[link]]` gives a name to search for, and not a path.
    pub is_name: bool,
    pub size: ImageSize,
}

/// Reads the link that starts at `at` in masked text, and returns it with its end.
pub fn link_at(text: &str, at: usize) -> Option<(LooseLink, usize)> {
    let is_image = text[at..].starts_with('!');
    let start = at + usize::from(is_image);
    let rest = text[start..text.floor_char_boundary(start + MAX_LENGTH)].strip_prefix('[')?;
    // `x[[i]]` is an index.
    let follows_name = text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '[') && !is_image;
    let (link, length) = match rest.strip_prefix('[') {
        Some(rest) if !follows_name => wiki_link(rest, is_image)?,
        _ => spaced_link(rest)?,
    };
    Some((LooseLink { is_image, ..link }, start + length))
}

/// `[[3, 5], [2, 9]]` is a tree, and `[[1]]` a citation.
fn wiki_link(rest: &str, is_image: bool) -> Option<(LooseLink, usize)> {
    let (masked, _) = rest.split_once("]]").filter(|(inside, _)| !inside.contains(['[', ']', '\n', '$']))?;
    let inside = unmask(masked).replace("\\|", "|");
    let mut parts = inside.split('|').map(str::trim);
    let target =
        parts.next().filter(|target| target.contains(char::is_alphabetic) && !target.contains("{{"))?;
    let (mut label, mut size) = (None, ImageSize::default());
    for part in parts {
        match ImageSize::read(part).filter(|_| is_image) {
            Some(read) => size = read,
            None => label = Some(part.to_owned()),
        }
    }
    let shown =
        || if is_image { String::new() } else { target.trim_start_matches('#').replace('#', " › ") };
    let label = label.unwrap_or_else(shown);
    Some((
        LooseLink { target: target.to_owned(), label, is_name: true, size, ..LooseLink::default() },
        masked.len() + 4,
    ))
}

/// `[0, 1](see below)` is no link, so the path must end in an extension or hold a generator's tag.
fn spaced_link(rest: &str) -> Option<(LooseLink, usize)> {
    let (label, after) = rest.split_once("](").filter(|(label, _)| !label.contains(['[', ']']))?;
    let mut depth = 1;
    let end = after.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })?;
    let inside = unmask(&after[..end]);
    let titled = inside.trim().strip_suffix('"').and_then(|inside| inside.rsplit_once(" \""));
    let (target, title) = titled.unwrap_or((inside.trim(), ""));
    let sized = target.rsplit_once(" =").and_then(|(path, size)| Some((path, ImageSize::read(size)?)));
    let (target, size) = sized.unwrap_or((target, ImageSize::default()));
    let extension = target.split(['#', '?']).next()?.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=5).contains(&extension.len())
        && extension.starts_with(|c: char| c.is_ascii_alphabetic())
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_loose = inside.contains([' ', '{']) && !target.contains(['\n', '\\']);
    (is_loose && (has_extension || target.starts_with("{{") || target.starts_with("{%"))).then(|| {
        let (target, label, title) = (target.trim().to_owned(), unmask(label), title.to_owned());
        let length = rest.len() - after.len() + end + 2;
        (LooseLink { target, label, title, size, ..LooseLink::default() }, length)
    })
}
