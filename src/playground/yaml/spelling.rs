//! Finds how each value was typed. The parser has already said what the values are, so this only follows
//! them through the text, and gives up at anything unusual.

use super::node::{Body, Collection, Node, Style};

struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

/// Gives the `plain` value that `text` was parsed to the spelling that it has there.
pub fn spell(plain: &Node, text: &str) -> Option<Node> {
    let mut cursor = Cursor { text, at: 0 };
    cursor.skip_blank();
    let gap = if cursor.eat("---") { cursor.since(0) } else { String::new() };
    cursor.at = gap.len();
    let root = cursor.node(plain, false)?;
    Some(Node { gap, remark: root.remark.clone() + cursor.rest(), ..root })
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn since(&self, start: usize) -> String {
        self.text[start..self.at].to_owned()
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.rest().starts_with(sign).then(|| self.at += sign.len()).is_some()
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    /// Skips spaces, line breaks and comments.
    fn skip_blank(&mut self) {
        self.skip(|c| c.is_ascii_whitespace());
        while self.eat("#") {
            self.skip(|c| c != '\n');
            self.skip(|c| c.is_ascii_whitespace());
        }
    }

    fn skip_name(&mut self) {
        self.skip(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    }

    /// Reads a value from just after its gap.
    fn node(&mut self, plain: &Node, in_flow: bool) -> Option<Node> {
        let start = self.at;
        if let Some(key) = &plain.key {
            self.scalar(key)?;
            self.skip(|c| c == ' ');
            self.eat(":").then_some(())?;
        }
        let after_key = self.at;
        self.skip_blank();
        let before_anchor = self.at;
        let is_alias = self.eat("*");
        if is_alias || self.eat("&") {
            self.skip_name();
        }
        let after_anchor = self.at;
        if !is_alias {
            self.skip_blank();
        }
        // A block's first member owns the lines before it, and an empty value has no text at all.
        let is_set_off = match &plain.body {
            _ if is_alias => true,
            Body::Collection(_) => self.rest().starts_with(['[', '{']),
            Body::Scalar { text: None, .. } => self.null_word().is_some(),
            Body::Scalar { .. } => true,
        };
        if !is_set_off {
            self.at = if after_anchor > before_anchor { after_anchor } else { after_key };
        }
        let label = self.text[start..before_anchor.min(self.at)].to_owned();
        let anchor = self.since(start + label.len());
        let value_start = self.at;
        let body = match &plain.body {
            _ if is_alias => plain.body.clone(),
            Body::Collection(collection) if is_set_off => Body::Collection(self.flow(collection)?),
            Body::Collection(collection) if !in_flow => Body::Collection(self.block(collection)?),
            Body::Collection(_) => return None,
            Body::Scalar { text, .. } => {
                match text {
                    Some(text) => self.scalar(text)?,
                    None => self.at += self.null_word().filter(|_| is_set_off).map_or(0, str::len),
                }
                Body::Scalar { text: text.clone(), typed: self.since(value_start) }
            }
        };
        let remark = if in_flow { String::new() } else { self.remark() };
        Some(Node { gap: String::new(), key: plain.key.clone(), label, anchor, body, remark })
    }

    fn null_word(&self) -> Option<&'static str> {
        ["~", "null", "Null", "NULL"].into_iter().find(|word| self.rest().starts_with(word))
    }

    fn remark(&mut self) -> String {
        let line = self.rest().split('\n').next().unwrap_or_default();
        let remark = if line.trim_start().starts_with('#') { line } else { "" };
        self.at += remark.len();
        remark.to_owned()
    }

    fn scalar(&mut self, text: &str) -> Option<()> {
        if let Some(quote) = ["\"", "'"].into_iter().find(|quote| self.eat(quote)) {
            loop {
                let is_escaped =
                    if quote == "'" { self.rest().starts_with("''") } else { self.rest().starts_with('\\') };
                if !is_escaped && self.eat(quote) {
                    return Some(());
                }
                self.at += usize::from(is_escaped);
                self.at += self.rest().chars().next()?.len_utf8();
            }
        }
        if self.rest().starts_with(['|', '>']) {
            self.skip(|c| c != '\n');
        }
        // Folding changes only the spaces between words.
        text.split_ascii_whitespace().try_for_each(|word| {
            self.skip(|c| c.is_ascii_whitespace());
            self.eat(word).then_some(())
        })
    }

    fn flow(&mut self, plain: &Collection) -> Option<Collection> {
        self.at += 1;
        let mut members = Vec::new();
        for member in &plain.members {
            let gap = self.comma();
            members.push(Node { gap, ..self.node(member, true)? });
        }
        let style = Style::Flow { closing: self.comma() };
        self.eat(if plain.is_map { "}" } else { "]" }).then_some(Collection { members, style, ..*plain })
    }

    /// Reads the blanks up to the next member, with any comma among them.
    fn comma(&mut self) -> String {
        let start = self.at;
        self.skip_blank();
        self.eat(",");
        self.skip_blank();
        self.since(start)
    }

    fn block(&mut self, plain: &Collection) -> Option<Collection> {
        let (mut members, mut column) = (Vec::new(), 0);
        for member in &plain.members {
            let start = self.at;
            self.skip_blank();
            column = self.at - self.text[..self.at].rfind('\n').map_or(0, |end| end + 1);
            if !plain.is_map {
                self.eat("-").then_some(())?;
                self.skip(|c| c == ' ');
            }
            let gap = self.since(start);
            members.push(Node { gap, ..self.node(member, false)? });
        }
        Some(Collection { members, style: Style::Block { column }, ..*plain })
    }
}
