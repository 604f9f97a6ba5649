//! A YAML value with all the text around it. Printing the parts end to end gives the file back.

use std::fmt;

#[derive(Debug, Clone)]
pub struct Node {
    /// What parts it from the member before: spaces, comments, and a comma or a dash.
    pub(super) gap: String,
    pub(super) key: Option<String>,
    /// The key as it was typed, with its colon and the spaces after that.
    pub(super) label: String,
    /// `&name`, or the `*name` that is printed in place of the body.
    pub(super) anchor: String,
    pub(super) body: Body,
    /// The comment that ends its line.
    pub(super) remark: String,
}

#[derive(Debug, Clone)]
pub(super) enum Body {
    /// A null has no `text`.
    Scalar {
        text: Option<String>,
        typed: String,
    },
    Collection(Collection),
}

#[derive(Debug, Clone)]
pub(super) struct Collection {
    pub is_map: bool,
    pub members: Vec<Node>,
    pub style: Style,
}

#[derive(Debug, Clone)]
pub(super) enum Style {
    /// In brackets, with this text before the closing one.
    Flow { closing: String },
    /// A member on each line, with its dash or its key in this column.
    Block { column: usize },
}

impl Node {
    pub(super) fn bare(body: Body) -> Self {
        let [gap, label, anchor, remark] = Default::default();
        Self { gap, key: None, label, anchor, body, remark }
    }

    pub(super) fn collection(&self) -> Option<&Collection> {
        if let Body::Collection(collection) = &self.body { Some(collection) } else { None }
    }

    pub(super) fn collection_mut(&mut self) -> Option<&mut Collection> {
        if let Body::Collection(collection) = &mut self.body { Some(collection) } else { None }
    }

    pub(super) fn block_column(&self) -> Option<usize> {
        if let Style::Block { column } = self.collection()?.style { Some(column) } else { None }
    }

    pub fn is_map(&self) -> bool {
        self.collection().is_some_and(|collection| collection.is_map)
    }

    pub fn is_list(&self) -> bool {
        self.collection().is_some_and(|collection| !collection.is_map)
    }

    pub fn text(&self) -> Option<&str> {
        if let Body::Scalar { text, .. } = &self.body { text.as_deref() } else { None }
    }

    pub fn members(&self) -> &[Node] {
        self.collection().map_or(&[], |collection| &collection.members)
    }

    pub fn members_mut(&mut self) -> &mut [Node] {
        self.collection_mut().map_or(&mut [], |collection| &mut collection.members)
    }

    pub(super) fn position(&self, key: &str) -> Option<usize> {
        self.members().iter().position(|member| member.key.as_deref().map(str::trim) == Some(key))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.position(key).map(|index| &self.members()[index])
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        self.position(key).map(|index| &mut self.members_mut()[index])
    }

    /// Takes another value, and keeps its own key and comments.
    pub fn replace(&mut self, value: Node) {
        if value.block_column().is_some() {
            self.label.truncate(self.label.trim_end().len());
        } else if self.label.ends_with(':') || (self.label.is_empty() && self.gap.ends_with('-')) {
            self.label.push(' ');
        }
        self.anchor.clear();
        self.body = value.body;
    }

    /// Writes out what each alias repeats, so that one copy can change alone.
    pub fn expand_aliases(&mut self) {
        self.anchor.clear();
        self.members_mut().iter_mut().for_each(Self::expand_aliases);
    }

    /// Moves every line of it to the right.
    pub(super) fn indent(&mut self) {
        let shift = |text: &mut String| *text = text.replace('\n', "\n  ");
        match &mut self.body {
            Body::Scalar { typed, .. } => shift(typed),
            Body::Collection(Collection { members, style, .. }) => {
                match style {
                    Style::Flow { closing } => shift(closing),
                    Style::Block { column } => *column += 2,
                }
                for member in members {
                    [&mut member.gap, &mut member.label].into_iter().for_each(shift);
                    member.indent();
                }
            }
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}{}", self.gap, self.label, self.anchor)?;
        match &self.body {
            _ if self.anchor.starts_with('*') => {}
            Body::Scalar { typed, .. } => out.write_str(typed)?,
            Body::Collection(Collection { members, style: Style::Block { .. }, .. }) => {
                members.iter().try_for_each(|member| member.fmt(out))?
            }
            Body::Collection(Collection { is_map, members, style: Style::Flow { closing } }) => {
                out.write_str(if *is_map { "{" } else { "[" })?;
                members.iter().try_for_each(|member| member.fmt(out))?;
                write!(out, "{closing}{}", if *is_map { "}" } else { "]" })?;
            }
        }
        out.write_str(&self.remark)
    }
}
