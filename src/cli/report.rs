//! A solution as a person reads it in a terminal. Scripts read `--json` instead.

use crate::base::diagnostic::printable;
use crate::engine::problem::Solved;
use crate::engine::search::{Bound, Cut, CutKind, Detail, Event, EventKind, Reading, Solution, Value};
use crate::engine::tree::{NodeId, ROOT};
use std::io::{Result, Write};

/// A list or a tree that is longer than this is cut short.
const MAX_LISTED: usize = 200;

pub fn write(out: &mut dyn Write, solved: &Solved, detail: Detail) -> Result<()> {
    let report = Report(&solved.solution);
    // Titles, names and moves are users' text, so every line passes through here.
    let mut section = |lines: &mut dyn Iterator<Item = String>| {
        for line in lines {
            writeln!(out, "{}", printable(&line))?;
        }
        Result::Ok(())
    };
    let heading = |words: &str| [String::new(), words.to_owned()].into_iter();
    section(&mut solved.problem.title.iter().flat_map(|title| [title.text.clone(), String::new()]))?;
    section(&mut report.facts(solved, detail).iter().map(|(label, fact)| format!("{label:<15}{fact}")))?;
    if !detail.summary {
        if solved.solution.has_passes() {
            let passes = solved.solution.passes().iter().zip(1..).map(|(pass, number)| {
                let learnt = pass.returned.as_ref().map(relation).unwrap_or_default();
                let leaves = report.list(pass.leaves.iter().copied(), pass.leaves.len());
                format!("{number:>5}  {} {learnt}, from [{leaves}]", solved.solution.tree.name(ROOT))
            });
            section(&mut heading("Passes").chain(passes))?;
        }
        let cuts = solved.solution.cuts();
        if !cuts.is_empty() {
            let lines = shortened(cuts.iter().map(|cut| report.cut(cut)), cuts.len());
            section(&mut heading("Cuts").chain(lines.map(|line| format!("  {line}"))))?;
        }
        section(&mut heading("What the search learns").chain(report.outline()))?;
    }
    if detail.steps {
        let steps = solved.solution.steps().iter().zip(1..);
        section(&mut heading("Steps").chain(steps.map(|(step, number)| report.step(number, step))))?;
    }
    Ok(())
}

struct Report<'a>(&'a Solution);

impl Report<'_> {
    fn facts(&self, solved: &Solved, detail: Detail) -> Vec<(&'static str, String)> {
        let (solution, counts) = (self.0, self.0.counts);
        let mut facts = vec![("Value", written(&solution.value_of(ROOT)))];
        facts.extend(solution.true_value.map(|value| ("Without beam", value.to_string())));
        let moves = |ids: Vec<NodeId>| ids.into_iter().map(|id| self.name_and_move(id)).collect::<Vec<_>>();
        let best = moves(solution.best_children(ROOT));
        if !best.is_empty() {
            facts.push((if best.len() == 1 { "Best move" } else { "Best moves" }, best.join(", ")));
            facts.push(("Best line", moves(solution.best_line(ROOT)).join(" → ")));
        }
        facts.push(("Leaves read", format!("{} of {}", counts.evaluated, counts.leaves)));
        facts.push(("Nodes visited", format!("{} of {}", counts.visited, counts.nodes)));
        facts.extend(solution.tree.position_count().map(|count| ("Positions", count.to_string())));
        facts.extend(solution.most_visited().map(|id| ("Most visited", self.name_and_move(id))));
        if solution.has_passes() {
            facts.push(("Passes", format!("{}, reading {} leaves in all", counts.rounds, counts.total)));
        }
        if solution.prunes() && solution.has_windows() {
            let cuts = format!("{} α, {} β ({} deep)", counts.alpha_cuts, counts.beta_cuts, counts.deep_cuts);
            facts.push(("Cuts", cuts));
        }
        if !detail.summary && counts.pruned() > 0 && !solution.samples() {
            facts.push(("Pruned leaves", self.list(solution.pruned_leaves(), counts.pruned())));
        }
        if !detail.summary && solution.true_value.is_some() && solution.dropped().next().is_some() {
            facts.push(("Beam drops", self.list(solution.dropped(), solution.dropped().count())));
        }
        let settings = solved.problem.layer.to_keys().into_iter();
        let settings = settings.map(|(key, value)| format!("{key}: {value}").replace('"', ""));
        facts.push(("Settings", settings.collect::<Vec<_>>().join(", ")));
        facts
    }

    fn cut(&self, cut: &Cut) -> String {
        let name = |id| self.0.tree.name(id);
        let sign = if self.0.settings.cut_on_equal { "≥" } else { ">" };
        let reason = match cut.kind {
            CutKind::Shallow => format!("its mover has {} {sign} {}", cut.value, cut.limit),
            CutKind::Alpha if self.0.remembers => format!("{} < {}", cut.value, cut.limit),
            CutKind::Beta if self.0.remembers => format!("{} ≥ {}", cut.value, cut.limit),
            CutKind::Alpha => format!("α = {} {sign} β = {}", cut.limit, cut.value),
            CutKind::Beta => format!("α = {} {sign} β = {}", cut.value, cut.limit),
        };
        format!(
            "{} cut at {}, after {}: {reason}; skips {}",
            cut.kind.letter(),
            name(cut.node),
            name(cut.after),
            self.list(cut.skipped.iter().copied(), cut.skipped.len()),
        )
    }

    /// The tree in search order, to as many levels as fit.
    fn outline(&self) -> Vec<String> {
        let mut level = vec![ROOT];
        let (mut levels, mut shown) = (0, 1);
        loop {
            level = level.into_iter().flat_map(|id| self.listed_children(id)).collect();
            shown += level.len();
            if level.is_empty() || shown > MAX_LISTED {
                break;
            }
            levels += 1;
        }
        let mut lines = vec![format!("  {}", self.node(ROOT))];
        self.outline_below(ROOT, "  ", levels, &mut lines);
        if !level.is_empty() {
            lines.push("  … deeper nodes are left out; --json has them all".to_owned());
        }
        lines
    }

    fn listed_children(&self, id: NodeId) -> Vec<NodeId> {
        let in_search_tree = || self.0.tree.children(id).filter(|it| self.0.stats.contains_key(it)).collect();
        self.0.visit(id).map_or_else(in_search_tree, |visit| visit.children.clone())
    }

    fn outline_below(&self, id: NodeId, margin: &str, levels: usize, lines: &mut Vec<String>) {
        let children = if levels > 0 { self.listed_children(id) } else { Vec::new() };
        for (index, &child) in children.iter().enumerate() {
            let (branch, below) =
                if index + 1 == children.len() { ("└─", "  ") } else { ("├─", "│ ") };
            lines.push(format!("{margin}{branch} {}", self.node(child)));
            self.outline_below(child, &format!("{margin}{below} "), levels - 1, lines);
        }
    }

    fn node(&self, id: NodeId) -> String {
        let (tree, name) = (&self.0.tree, self.name_and_move(id));
        if let Some(stats) = self.0.stats.get(&id) {
            return format!("{name} {}", stats.write(|number| number.to_string()));
        }
        match self.0.visit(id) {
            None => format!("{name} pruned"),
            Some(visit) if tree.is_leaf(id) => {
                let first = tree.repetition(id).map(|(_, first)| format!("  [repeats {}]", tree.name(first)));
                format!("{name} {}{}", relation(&visit.returned), first.unwrap_or_default())
            }
            Some(visit) => {
                format!("{name} {}  [{}]", relation(&visit.returned), tree.player_word(id).to_uppercase())
            }
        }
    }

    fn step(&self, number: usize, step: &Event) -> String {
        let name = self.0.tree.name(step.node);
        let mut words = match &step.kind {
            EventKind::Update { child, .. } => format!("{name} takes in {}", self.0.tree.name(*child)),
            EventKind::Select { child, .. } => format!("{name} goes to {}", self.0.tree.name(*child)),
            EventKind::Test => format!("is {name} at least {}?", written(&step.value)),
            EventKind::Rollout { .. } | EventKind::BackUp(_) => {
                format!("{} from {name}", written(&step.value))
            }
            _ => name.clone(),
        };
        match (&step.known, step.child()) {
            (Some(known), Some(_)) => words += &format!(", so {name} {}", relation(known)),
            (Some(known), None) => words += &format!(" {}", relation(known)),
            (None, _) => {}
        }
        if self.0.prunes() && self.0.has_windows() && step.kind != EventKind::Read {
            words += &format!("  (α = {}, β = {})", step.window.alpha, step.window.beta);
        }
        format!("{number:>5}  {:<7}{words}", step.word())
    }

    fn name_and_move(&self, id: NodeId) -> String {
        let name = self.0.tree.name(id);
        match self.0.tree.move_label(id) {
            Some(label) => format!("{name} (move {})", label.text),
            None => name,
        }
    }

    fn list(&self, ids: impl Iterator<Item = NodeId>, count: usize) -> String {
        shortened(ids.map(|id| self.0.tree.name(id)), count).collect::<Vec<_>>().join(", ")
    }
}

fn shortened(items: impl Iterator<Item = String>, count: usize) -> impl Iterator<Item = String> {
    let rest =
        (count > MAX_LISTED).then(|| format!("… and {} more; --json has them all", count - MAX_LISTED));
    items.take(MAX_LISTED).chain(rest)
}

/// Writes `= 4`, `≤ 2` or `≥ 5`.
fn relation(value: &Value<Reading>) -> String {
    let equals = if value.single().is_none_or(|it| it.bound == Bound::Exact) { "= " } else { "" };
    equals.to_owned() + &value.write_signed(|number| number.to_string())
}

fn written(value: &Value) -> String {
    value.write(|part| part.to_string())
}
