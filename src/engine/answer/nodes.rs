//! Reads lists of nodes, and lines of play.

use super::entered::Unreadable;
use super::lexicon::{Lexicon, is_boundary};
use super::vocabulary::{Vocabulary, Word};
use crate::base::diagnostic::excerpt;
use crate::engine::tree::{NodeId, ROOT, Tree};

/// A tree as one student knows it.
pub struct NodeNames<'a> {
    pub tree: &'a Tree,
    pub vocabulary: &'a Vocabulary,
    /// The root's name, and each of the tree's move labels, in the student's language.
    pub root: String,
    pub labels: Vec<String>,
    /// Whether the paper shows no names, so that a move's label comes before a name that is spelt alike.
    pub prefers_labels: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token {
    Node(NodeId),
    /// A word that means no more than a comma would.
    Filler,
}

impl NodeNames<'_> {
    pub(super) fn all(&self) -> impl Iterator<Item = (String, NodeId)> {
        self.tree.ids().map(|id| (self.tree.name(id), id)).chain([(self.root.clone(), ROOT)])
    }

    /// Lists the nodes by name, the moves from `parent` by label too, and words that join them.
    pub(super) fn lexicon(&self, parent: Option<NodeId>, fillers: &[&str]) -> Lexicon<Token> {
        let moves = parent.into_iter().flat_map(|parent| self.tree.children(parent));
        let labels: Vec<_> = moves.flat_map(|id| self.labels_of(id).map(move |it| (it, id))).collect();
        let names: Vec<_> = self.all().collect();
        let nodes = if self.prefers_labels { [labels, names] } else { [names, labels] }.into_iter().flatten();
        let fillers = self.vocabulary.spellings(Word::And).chain(fillers.iter().copied());
        let fillers = fillers.map(|word| (word.to_owned(), Token::Filler));
        Lexicon::new(nodes.map(|(spelling, id)| (spelling, Token::Node(id))).chain(fillers))
    }

    fn labels_of(&self, id: NodeId) -> impl Iterator<Item = String> {
        let written = self.tree.move_label(id).map(|label| label.text.clone());
        written.into_iter().chain(self.tree.move_index(id).and_then(|index| self.labels.get(index)).cloned())
    }

    /// Finds a node that a page has named.
    pub(super) fn find(&self, name: &str) -> Result<NodeId, Unreadable> {
        self.tree.find(name).ok_or_else(|| format!("the tree has no `{}`", excerpt(name)))
    }

    /// Refuses `B2-B4`, which is two names or three, as the dash is a separator or "to".
    pub(super) fn refuse_spans(&self, text: &str) -> Result<(), Unreadable> {
        const DASHES: [char; 5] = ['-', '–', '—', '~', '〜'];
        let Some(lexicon) = text.contains(DASHES).then(|| Lexicon::new(self.all())) else { return Ok(()) };
        let span = |at: usize| {
            let (first, rest) = lexicon.strip(&text[at..]).filter(|_| is_boundary(text, at))?;
            let (last, rest) = lexicon.strip(rest.trim_start().strip_prefix(DASHES)?.trim_start())?;
            let is_span = last > first + 1 && self.tree.lineage(last).all(|above| above != first);
            is_span.then(|| &text[at..text.len() - rest.len()])
        };
        text.char_indices().find_map(|(at, _)| span(at)).map_or(Ok(()), |span| {
            Err(format!("`{}` may mean the nodes between these too: name each one", excerpt(span)))
        })
    }

    pub(super) fn list(&self, text: &str) -> Result<Vec<NodeId>, Unreadable> {
        each(text, &self.lexicon(None, &[]))
    }

    /// Reads moves from the root, which may be alternatives.
    pub(super) fn moves(&self, text: &str) -> Result<Vec<NodeId>, Unreadable> {
        let or: Vec<&str> = self.vocabulary.spellings(Word::Or).collect();
        let mut moves = each(text, &self.lexicon(Some(ROOT), &or))?;
        // `root → B` is the move B.
        moves.drain(..usize::from(moves.len() > 1 && moves[0] == ROOT));
        moves.dedup();
        Ok(moves)
    }

    /// Reads a line of play, in which a label is that of a move from the node before.
    pub(super) fn line(&self, mut text: &str) -> Result<Vec<NodeId>, Unreadable> {
        let (mut line, mut at) = (Vec::new(), ROOT);
        while let Some(token) = self.lexicon(Some(at), &["then", "to"]).next(&mut text)? {
            let Token::Node(node) = token else { continue };
            // A key writes a move as its name, with its label in brackets.
            let glossed = |label| text.trim_start().strip_prefix(&format!("({label})"));
            text = self.labels_of(node).find_map(glossed).unwrap_or(text);
            line.extend((node != ROOT || !line.is_empty()).then_some(node));
            at = node;
            if line.len() > self.tree.height() + 1 {
                break;
            }
        }
        Ok(line)
    }
}

fn each(mut text: &str, lexicon: &Lexicon<Token>) -> Result<Vec<NodeId>, Unreadable> {
    let mut nodes = Vec::new();
    while let Some(token) = lexicon.next(&mut text)? {
        if let Token::Node(node) = token {
            nodes.push(node);
        }
    }
    Ok(nodes)
}
