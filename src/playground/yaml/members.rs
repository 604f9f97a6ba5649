//! Changes to the members of a list or a mapping, in the style that it has.

use super::node::{Body, Collection, Node, Style};
use std::mem::take;

impl Node {
    /// Inserts a member, which is either fresh or a copy of a sibling.
    pub fn insert(&mut self, index: usize, mut member: Node) {
        let Some(Collection { is_map, members, style }) = self.collection_mut() else { return };
        member.gap = match (&style, members.get(1)) {
            (Style::Block { column }, _) => format!("\n{:column$}{}", "", if *is_map { "" } else { "- " }),
            _ if members.is_empty() => String::new(),
            (_, Some(second)) if !second.gap.contains('#') => second.gap.clone(),
            _ => ", ".to_owned(),
        };
        if let (0, Some(first)) = (index, members.first_mut()) {
            std::mem::swap(&mut member.gap, &mut first.gap);
        }
        members.insert(index, member);
    }

    /// Removes a member. An item takes its comments with it, and those above a key stay.
    pub fn remove(&mut self, index: usize) -> Option<Node> {
        let Collection { is_map, members, style } = self.collection_mut()?;
        let mut removed = (index < members.len()).then(|| members.remove(index))?;
        let gap = take(&mut removed.gap);
        match (style, members.get_mut(index)) {
            (Style::Flow { .. }, Some(next)) => next.gap = gap,
            // A comment after a comma is about the member before it.
            (Style::Flow { closing }, None) if gap.contains('#') => *closing = gap.replacen(',', "", 1),
            (Style::Block { .. }, Some(next))
                if index == 0 && !next.gap.contains('#') && (*is_map || !gap.contains('#')) =>
            {
                next.set_gap(gap);
            }
            (Style::Block { .. }, Some(next)) if *is_map => next.gap.insert_str(0, gap.trim_end()),
            _ => {}
        }
        Some(removed)
    }

    /// Swaps two items. In a block, the comments above and beside each go with it.
    pub fn swap(&mut self, a: usize, b: usize) {
        let is_block = self.block_column().is_some();
        let Ok([a, b]) = self.members_mut().get_disjoint_mut([a, b]) else { return };
        std::mem::swap(a, b);
        if !(is_block && a.gap.contains('\n') && b.gap.contains('\n')) {
            let gap = a.gap.clone();
            a.set_gap(b.gap.clone());
            b.set_gap(gap);
        }
    }

    /// Takes a sibling's gap. A dash that ended its line there needs a space before a value on the same line.
    fn set_gap(&mut self, gap: String) {
        let space = if gap.ends_with('-') && !self.gap.ends_with('-') { " " } else { "" };
        self.gap = gap + space;
    }

    /// Gives a key its value. A new key goes before the `last` ones, which hold the bulk of the mapping.
    pub fn set(&mut self, key: &str, value: Node, last: &[&str]) {
        match self.get_mut(key) {
            Some(member) => member.replace(value),
            None => {
                let index = last.iter().find_map(|key| self.position(key));
                self.insert(index.unwrap_or(self.members().len()), value.keyed(key))
            }
        }
    }

    pub fn unset(&mut self, key: &str) -> Option<Node> {
        self.remove(self.position(key)?)
    }

    /// Takes a key out of the file, and keeps its lines as a comment at the end.
    pub fn comment_out(&mut self, key: &str) {
        let Some(removed) = self.unset(key) else { return };
        let lines: String = removed.to_string().lines().map(|line| format!("# {line}\n")).collect();
        self.remark = format!("{}\n{lines}", self.remark.trim_end());
    }

    /// Makes this value the only member of a mapping that takes its place.
    pub fn wrap(&mut self, key: &str) {
        if self.block_column() == Some(0) {
            self.indent();
        }
        let mut value = Self::bare(self.body.clone());
        let Some(column) = value.block_column() else { return self.replace(Self::map([(key, value)])) };
        let gap = take(&mut value.members_mut()[0].gap);
        value.indent();
        value.members_mut()[0].gap = format!("\n{:column$}  - ", "");
        let gap = gap.trim_end().strip_suffix('-').unwrap_or_default().to_owned();
        let members = vec![Self { gap, ..value.keyed(key) }];
        self.body = Body::Collection(Collection { is_map: true, members, style: Style::Block { column } });
    }

    /// Undoes [`Node::wrap`], where no comment is lost by it.
    pub fn unwrap(&mut self) {
        if let [only] = self.members()
            && only.block_column().is_none()
            && !only.gap.contains('#')
        {
            let only = only.clone();
            self.remark.insert_str(0, &only.remark);
            self.replace(only);
        }
    }
}
