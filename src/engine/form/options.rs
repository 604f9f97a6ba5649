//! Options that an author wrote, in the order that one paper has them.

use crate::base::diagnostic::Text;
use std::sync::Arc;

/// An option is known by its index in the file. A student knows only its position on the paper.
#[derive(Debug, Clone)]
pub struct OptionList {
    /// Each option's Markdown.
    pub texts: Arc<[Text]>,
    /// The option at each position.
    pub order: Vec<usize>,
    pub right: Vec<usize>,
    /// Whether any number may be right, and not exactly one.
    pub takes_several: bool,
}

impl OptionList {
    /// Each needs a letter.
    pub const MAX_OPTIONS: usize = 26;

    pub fn letter(position: usize) -> String {
        ('A'..='Z').nth(position).into_iter().collect()
    }

    /// Lists each option's letter and text, in the paper's order.
    pub fn lettered(&self) -> impl Iterator<Item = (String, &Text)> {
        self.order.iter().enumerate().map(|(position, &index)| (Self::letter(position), &self.texts[index]))
    }

    pub fn right_positions(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&position| self.right.contains(&self.order[position])).collect()
    }

    pub fn right_letters(&self) -> Vec<String> {
        self.right_positions().into_iter().map(Self::letter).collect()
    }
}
