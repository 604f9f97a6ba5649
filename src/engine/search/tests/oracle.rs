//! Minimax and alpha-beta as textbooks print them, on a nested tree of their own, for the tests to
//! check the solver against. It shares nothing with the solver but `Number`.

use crate::engine::search::samples::Sample;
use crate::engine::tree::Number;
use std::collections::HashMap;

pub const LOW: Number = Number::NEG_INFINITY;
pub const HIGH: Number = Number::INFINITY;

#[derive(Debug, Clone)]
pub struct Node {
    pub name: String,
    pub player: &'static str,
    pub label: Option<&'static str>,
    pub score: Number,
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(sample: &Sample, pattern: &[&'static str], depth: Option<usize>) -> Self {
        Self::named("root".to_owned(), sample, pattern, 0, depth.unwrap_or(usize::MAX))
    }

    fn named(name: String, sample: &Sample, pattern: &[&'static str], turn: usize, plies: usize) -> Self {
        let due = pattern[turn % pattern.len()];
        let player = sample.player.unwrap_or(due);
        let next = match pattern.iter().position(|&other| other == player) {
            _ if player == due => turn + 1,
            Some(place) => place + 1,
            None => turn,
        };
        let child_name = |index: usize| match name.len() {
            _ if name == "root" => ["A", "B", "C"][index].to_owned(),
            1 => format!("{name}{}", index + 1),
            _ => format!("{name}.{}", index + 1),
        };
        let children = (sample.children.iter().enumerate().filter(|_| plies > 0))
            .map(|(index, child)| Self::named(child_name(index), child, pattern, next, plies - 1))
            .collect();
        Self { name, player, label: sample.label, score: sample.score.parse().unwrap(), children }
    }

    pub fn minimax(&self) -> Number {
        self.minimax_with(&|leaf| leaf.score)
    }

    pub fn minimax_with(&self, leaf_value: &dyn Fn(&Node) -> Number) -> Number {
        let values = self.children.iter().map(|child| child.minimax_with(leaf_value));
        match self.player {
            _ if self.children.is_empty() => leaf_value(self),
            "max" => values.max().unwrap(),
            "min" => values.min().unwrap(),
            "first" => values.into_iter().next().unwrap(),
            "last" => values.into_iter().next_back().unwrap(),
            "median" => {
                let mut values: Vec<Number> = values.collect();
                values.sort();
                values[values.len() / 2]
            }
            _ => mean(values.collect()),
        }
    }

    /// Each node before its children.
    pub fn all(&self) -> Vec<&Node> {
        std::iter::once(self).chain(self.children.iter().flat_map(Self::all)).collect()
    }

    /// A sort key that puts what this node's player likes best first.
    fn dislike(&self, value: Number) -> Number {
        if self.player == "max" { -value } else { value }
    }

    pub fn narrow_to_beam(&mut self, width: usize) {
        if self.player != "chance" {
            let mut ranked = self.children.clone();
            ranked.sort_by_key(|child| self.dislike(child.score));
            self.children.retain(|child| ranked.iter().take(width).any(|kept| kept.name == child.name));
        }
        self.children.iter_mut().for_each(|child| child.narrow_to_beam(width));
    }
}

fn mean(values: Vec<Number>) -> Number {
    values.iter().copied().try_fold(Number::ZERO, Number::plus).unwrap().over(values.len().into()).unwrap()
}

#[derive(Debug, Clone, Default)]
pub struct Cut {
    pub node: String,
    pub after: String,
    pub skipped: Vec<String>,
    pub is_alpha: bool,
    pub window: Vec<Number>,
    /// Right only under fail-soft.
    pub source: Option<String>,
    pub is_deep: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Search {
    pub prunes: bool,
    pub strict: bool,
    pub hard: bool,
    pub order: String,
    pub read: Vec<String>,
    pub cuts: Vec<Cut>,
    /// What each visited node returned, then α and β on entry and on exit.
    pub visits: HashMap<String, [Number; 5]>,
    pub orders: HashMap<String, Vec<String>>,
    /// The level, player and move of each cut so far.
    cutting_moves: Vec<(usize, &'static str, Option<&'static str>)>,
    /// Each ancestor's name, its player, and the best of its finished children.
    path: Vec<(String, &'static str, Option<Number>)>,
}

impl Search {
    /// `settings` are lines of a tree file.
    pub fn run(root: &Node, settings: &str) -> Self {
        let order = settings.lines().find_map(|line| line.strip_prefix("order: ")).unwrap();
        let mut search = Self {
            prunes: !settings.contains("minimax"),
            strict: settings.contains("cut_on_equal: false"),
            hard: settings.contains("hard"),
            order: order.to_owned(),
            ..Self::default()
        };
        search.value(root, LOW, HIGH);
        search
    }

    fn ordered<'a>(&self, node: &'a Node) -> Vec<&'a Node> {
        let mut children: Vec<&Node> = node.children.iter().collect();
        let killer = self.cutting_moves.iter().rfind(|cut| cut.0 == self.path.len()).and_then(|cut| cut.2);
        let cuts_by = |label: Option<&str>| {
            self.cutting_moves
                .iter()
                .filter(|cut| label.is_some() && (cut.1, cut.2) == (node.player, label))
                .count()
        };
        match self.order.as_str() {
            "reversed" => children.reverse(),
            _ if node.player == "chance" => {}
            "best" => children.sort_by_key(|child| node.dislike(child.minimax())),
            "worst" => children.sort_by_key(|child| -node.dislike(child.minimax())),
            "estimate" => children.sort_by_key(|child| node.dislike(child.score)),
            "killer" => children.sort_by_key(|child| killer.is_none() || child.label != killer),
            "history" => children.sort_by_key(|child| usize::MAX - cuts_by(child.label)),
            _ => {}
        }
        children
    }

    fn closed(&self, alpha: Number, beta: Number) -> bool {
        self.prunes && (alpha > beta || (alpha == beta && !self.strict))
    }

    fn value(&mut self, node: &Node, alpha_in: Number, beta_in: Number) -> Number {
        let (mut alpha, mut beta) = (alpha_in, beta_in);
        let children = self.ordered(node);
        let names: Vec<String> = children.iter().map(|child| child.name.clone()).collect();
        self.path.push((node.name.clone(), node.player, None));
        let mut value = if node.player == "max" { LOW } else { HIGH };
        if children.is_empty() {
            self.read.push(node.name.clone());
            value = node.score;
        } else if node.player == "chance" {
            value = mean(children.iter().map(|child| self.value(child, LOW, HIGH)).collect());
        } else {
            for (index, child) in children.iter().enumerate() {
                let result = self.value(child, alpha, beta);
                if node.player == "max" {
                    value = value.max(result);
                    alpha = if self.prunes { alpha.max(value) } else { alpha };
                } else {
                    value = value.min(result);
                    beta = if self.prunes { beta.min(value) } else { beta };
                }
                self.path.last_mut().unwrap().2 = Some(value);
                if self.closed(alpha, beta) && index + 1 < children.len() {
                    self.cutting_moves.push((self.path.len() - 1, node.player, child.label));
                    self.note_cut(node, value, &names[index..], vec![alpha, beta]);
                    break;
                }
            }
            if self.hard {
                value = value.clamp(alpha_in, beta_in);
            }
        }
        self.path.pop();
        self.orders.insert(node.name.clone(), names);
        self.visits.insert(node.name.clone(), [value, alpha_in, beta_in, alpha, beta]);
        value
    }

    fn note_cut(&mut self, node: &Node, value: Number, rest: &[String], window: Vec<Number>) {
        let is_alpha = node.player == "min";
        let above = self.path.iter().rev().skip(1).take_while(|(_, player, _)| *player != "chance");
        let source = above.enumerate().find(|&(_, &(_, player, best))| {
            let justifies = |best| if is_alpha { self.closed(best, value) } else { self.closed(value, best) };
            player != node.player && best.is_some_and(justifies)
        });
        self.cuts.push(Cut {
            node: node.name.clone(),
            after: rest[0].clone(),
            skipped: rest[1..].to_vec(),
            is_alpha,
            window,
            source: source.map(|(_, (name, ..))| name.clone()),
            is_deep: source.is_some_and(|(distance, _)| distance > 0),
        });
    }
}
