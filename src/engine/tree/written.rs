//! A tree as a lecturer writes it: read from YAML, and written back.

use super::commas::check_commas;
use super::datum::Datum;
use super::nodes::{Naming, Node, NodeDetails, NodeId, Tree};
use super::number::Number;
use super::player::Player;
use super::players::read_player;
use super::stats::Stats;
use crate::base::diagnostic::{Outcome, Place, Text, collect_all};
use crate::base::source::{MAX_LEVELS, Yaml};
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

/// A nested tree, which is easier to build than the flat [`Tree`].
#[derive(Debug, Clone)]
pub struct NestedNode {
    value: Option<Number>,
    children: Vec<NestedNode>,
    move_label: Option<Box<Text>>,
    details: Option<Box<NodeDetails>>,
    place: Place,
}

/// Reads a tree that is written out node by node, whose leaves may be these `letters`. Call
/// [`Tree::arranged`] on the result.
pub fn read_written(yaml: Yaml<'_>, letters: &[Text]) -> Outcome<Tree> {
    Ok(read_node(yaml, 0, letters)?.into_tree())
}

fn read_node(yaml: Yaml<'_>, depth: usize, letters: &[Text]) -> Outcome<NestedNode> {
    let place = yaml.place();
    if depth > MAX_LEVELS {
        return place.fail(
            format!("this tree is past the limit of {MAX_LEVELS} levels"),
            "end it sooner, with estimates as leaves",
        );
    }
    if yaml.is_list() {
        return Ok(NestedNode::branch(read_children(yaml, depth, letters)?, place));
    }
    let letter =
        |yaml: Yaml<'_>| letters.iter().find(|it| yaml.as_str() == Some(&it.text)).map(|it| it.text.clone());
    if let letter @ Some(_) = letter(yaml) {
        let details = Some(Box::new(NodeDetails { letter, ..NodeDetails::default() }));
        return Ok(NestedNode { details, ..NestedNode::leaf(Number::ZERO, place) });
    }
    if !yaml.is_map() {
        return Ok(NestedNode::leaf(yaml.number()?, place));
    }
    let mut fields = yaml.fields()?;
    let letter = fields.get("value").and_then(letter);
    let value = if letter.is_some() {
        Some(Score::Number(Number::ZERO))
    } else {
        fields.optional("value", read_score)
    };
    let children = fields.optional("children", |children| read_children(children, depth, letters));
    let move_label = fields.optional("move", Yaml::text);
    let estimate = fields.optional("estimate", read_score);
    let details = NodeDetails {
        id: fields.optional("id", read_id),
        note: fields.optional("note", Yaml::text),
        player: fields.optional("player", read_player),
        probability: fields.optional("p", read_probability),
        estimate: estimate.as_ref().and_then(Score::number),
        payoffs: value.as_ref().or(estimate.as_ref()).and_then(Score::payoffs),
        stats: fields.optional("stats", Stats::read),
        letter,
    };
    fields.finish()?;
    if value.is_some() == children.is_some() {
        let message = if value.is_some() {
            "this node has both `value` and `children`"
        } else {
            "this node has neither `value` nor `children`"
        };
        return place
            .fail(message, "a leaf has `value`; an inner node has `children`, and may have an `estimate`");
    }
    Ok(NestedNode {
        value: value.as_ref().and_then(Score::number),
        children: children.unwrap_or_default(),
        move_label: move_label.map(Box::new),
        details: (!details.is_empty()).then(|| Box::new(details)),
        place,
    })
}

/// What `value` or `estimate` holds.
enum Score {
    Number(Number),
    Payoffs(Arc<[Number]>),
}

impl Score {
    fn number(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    fn payoffs(&self) -> Option<Arc<[Number]>> {
        if let Self::Payoffs(payoffs) = self { Some(Arc::clone(payoffs)) } else { None }
    }
}

fn read_score(yaml: Yaml<'_>) -> Outcome<Score> {
    let items = if yaml.is_list() { yaml.items()? } else { Vec::new() };
    if items.len() < 2 {
        return yaml.number().map(Score::Number);
    }
    check_commas(&items)?;
    let payoff = |item: &Yaml<'_>| match item.number()? {
        payoff if payoff.is_finite() => Ok(payoff),
        _ => item.mismatch("a finite payoff", "write a large number instead"),
    };
    Ok(Score::Payoffs(collect_all(items.iter().map(payoff))?.into()))
}

fn read_children(yaml: Yaml<'_>, depth: usize, letters: &[Text]) -> Outcome<Vec<NestedNode>> {
    let items = yaml.items()?;
    if items.is_empty() {
        return yaml
            .place()
            .find("[]")
            .fail("this list of children is empty", "give the node a child, or make it a number");
    }
    check_commas(&items)?;
    collect_all(items.into_iter().map(|item| read_node(item, depth + 1, letters)))
}

fn read_id(yaml: Yaml<'_>) -> Outcome<Text> {
    let id = yaml.text()?;
    // The name of every node below repeats it.
    const MAX_LENGTH: usize = 200;
    match id.text.chars().count() {
        0 => id.place.fail("this `id` is empty", "give the node a name, or leave `id` out"),
        1..=MAX_LENGTH => Ok(id),
        _ => id.place.fail(
            format!("this `id` is past the limit of {MAX_LENGTH} characters"),
            "put remarks in a `note`",
        ),
    }
}

fn read_probability(yaml: Yaml<'_>) -> Outcome<Number> {
    let probability = yaml.number()?;
    if (Number::ZERO..=Number::ONE).contains(&probability) {
        return Ok(probability);
    }
    yaml.mismatch("a probability", "write a number from 0 to 1, such as `0.25` or `1/6`")
}

impl NestedNode {
    pub fn leaf(value: Number, place: Place) -> Self {
        Self { value: Some(value), children: Vec::new(), move_label: None, details: None, place }
    }

    /// Makes an inner node over `children`, which isn't empty.
    pub fn branch(children: Vec<NestedNode>, place: Place) -> Self {
        Self { value: None, children, move_label: None, details: None, place }
    }

    /// Flattens the nodes into a tree. Call [`Tree::arranged`] on the result.
    pub fn into_tree(self) -> Tree {
        let mut tree = Tree {
            nodes: Vec::new(),
            move_labels: Vec::new(),
            details: BTreeMap::new(),
            places: Vec::new(),
            naming: Naming::Paths,
            repeats: Default::default(),
            player_names: Vec::new(),
            is_game: false,
        };
        let mut label_indices = HashMap::new();
        let mut waiting = VecDeque::from([(self, 0)]);
        while let Some((nested, parent)) = waiting.pop_front() {
            let id = tree.nodes.len();
            let (move_label, details) = (nested.move_label, nested.details);
            let move_index = move_label.map(|label| {
                *label_indices.entry(label.text.clone()).or_insert_with(|| {
                    tree.move_labels.push(*label);
                    tree.move_labels.len() as u32 - 1
                })
            });
            let score = nested.value.or(details.as_ref().and_then(|details| details.estimate));
            tree.nodes.push(Node {
                parent,
                first_child: (id + 1 + waiting.len()) as u32,
                child_count: nested.children.len() as u32,
                move_index,
                player: Player::Max,
                score: score.unwrap_or(Number::ZERO),
                has_score: score.is_some(),
            });
            tree.details.extend(details.map(|details| (id, *details)));
            tree.places.push(nested.place);
            waiting.extend(nested.children.into_iter().map(|child| (child, id as u32)));
        }
        tree.nodes.shrink_to_fit();
        tree.places.shrink_to_fit();
        tree
    }
}

impl Tree {
    /// The subtree as a tree file would have it.
    pub fn to_written(&self, id: NodeId) -> Datum {
        let payoffs = self.payoffs(id).map(|payoffs| Datum::list(payoffs.iter().copied()));
        let (key, body, estimated_payoffs) = match self.is_leaf(id) {
            true => ("value", payoffs.unwrap_or(self.leaf_value(id).into()), None),
            false => {
                ("children", Datum::list(self.children(id).map(|child| self.to_written(child))), payoffs)
            }
        };
        let details = self.details(id).cloned().unwrap_or_default();
        let words = |text: &Text| Datum::from(text.text.as_str());
        let mut entries: Vec<(&str, Datum)> = [
            ("id", details.id.as_ref().map(words)),
            ("move", self.move_label(id).map(words)),
            ("player", details.player.as_ref().map(words)),
            ("p", details.probability.map(Datum::from)),
            ("estimate", details.estimate.map(Datum::from).or(estimated_payoffs)),
            ("stats", details.stats.map(|stats| Datum::list([stats.total, stats.visits.into()]))),
            ("note", details.note.as_ref().map(words)),
        ]
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .collect();
        if entries.is_empty() && self.payoffs(id).is_none() {
            return body;
        }
        entries.push((key, body));
        Datum::map(entries)
    }
}
