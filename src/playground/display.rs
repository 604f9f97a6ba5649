//! All that the page shows of a tree file.

use super::fields::{NodeFields, SearchFields};
use super::setup::PageSettings;
use super::tree_file;
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::base::source::Keyword;
use crate::drawing::{self, Feature, Figure, Options, Printable, Recording, View, svg};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::problem::{Layer, Problem, Solved};
use crate::engine::search::{Algorithm, Settings, Solution};
use crate::engine::tree::{MAX_DRAWN_NODES, ROOT};
use crate::text::translator::Translator;
use crate::worksheet::Practice;
use serde::Serialize;

/// A page that lists more steps than this would be slow to scroll.
const MAX_STEPS: usize = 20_000;

#[derive(Default, Serialize)]
pub struct Display {
    /// What is wrong with the file, as the command line prints it. The rest shows as much as it can.
    errors: String,
    search: Option<SearchFields>,
    /// A game's tree has none, since it can't be edited.
    nodes: Vec<NodeFields>,
    figure: Option<Drawn>,
    /// The label and the text of each of the search's results.
    results: Vec<(String, String)>,
    steps: Option<Steps>,
    practice: Option<Practice>,
}

#[derive(Serialize)]
struct Drawn {
    svg: String,
    width: f64,
    legend: Vec<svg::LegendItem>,
    /// The parts that it shows.
    features: Vec<&'static str>,
}

#[derive(Serialize)]
struct Steps {
    recording: Recording,
    sentences: Vec<String>,
    first: usize,
}

impl Display {
    /// It fails only where the file can't be read at all.
    pub fn new(text: &str, options: &Options, course: &PageSettings) -> Outcome<Self> {
        let (problem, mut errors) = tree_file::read(text, &course.defaults)?;
        let translator = course.translator();
        let mut display = Self { search: Some(SearchFields::new(&problem, &translator)), ..Self::default() };
        let options = Options { place: problem.definition.place.clone(), ..options.clone() };
        let shown = problem.solve().and_then(|solved| display.show(&solved, &options, &translator));
        if errors.keep(shown).is_none() {
            display.figure = unsearched(&problem, &options, &translator).ok();
        }
        if let Some(tree) = problem.written_tree().filter(|_| display.figure.is_some()) {
            let ids = tree.ids().take(MAX_DRAWN_NODES);
            display.nodes = ids.map(|id| NodeFields::new(&problem, tree, id, &translator)).collect();
        }
        errors.add(translator.into_log().diagnostics);
        Ok(Self { errors: render(errors), ..display })
    }

    fn show(&mut self, solved: &Solved, options: &Options, translator: &Translator<'_>) -> Outcome<()> {
        if options.view == View::Practice {
            self.practice = Some(Practice::of_figure(solved, options, translator)?);
            return Ok(());
        }
        let figure = drawing::draw(solved, options, translator)?;
        if figure.steps.len() > MAX_STEPS {
            let message =
                format!("this search has {} steps, past the limit of 20,000", figure.steps.len() - 1);
            return options
                .place
                .fail(message, "use a smaller tree, or end the search early with `stop_after`");
        }
        if options.view == View::Steps {
            let panels =
                Printable { figure: &figure, solved, options, words: translator }.in_handout()?.panels;
            self.steps = Some(Steps {
                recording: Recording::new(&figure.steps, panels),
                sentences: figure.steps.iter().skip(1).map(|step| step.sentence.clone()).collect(),
                first: figure.first_step,
            });
        } else if !options.view.is_question() {
            self.results = results(&solved.solution, options.view, translator);
        }
        self.figure = Some(Drawn::from(&figure));
        Ok(())
    }
}

impl From<&Figure> for Drawn {
    fn from(figure: &Figure) -> Self {
        Self {
            svg: svg::inline(&figure.drawing),
            width: figure.drawing.width,
            legend: svg::legend(&figure.legend.entries),
            features: figure.features.iter().map(|feature| feature.word()).collect(),
        }
    }
}

pub fn render(mut errors: Diagnostics) -> String {
    errors.tidy();
    errors.render(false).trim_end().to_owned()
}

/// Draws a written tree that its settings can't search, so that it can be mended on the drawing.
fn unsearched(problem: &Problem, options: &Options, translator: &Translator<'_>) -> Outcome<Drawn> {
    let Some(tree) = problem.written_tree() else { return Err(Diagnostics::default()) };
    let algorithm = if tree.player_names().is_empty() { Algorithm::Minimax } else { Algorithm::MaxN };
    let solution = Solution::search(tree.clone().into(), Settings { algorithm, ..Settings::default() })?;
    let solved = Solved {
        problem: Problem { layer: Layer::default().into(), ..problem.clone() },
        solution: solution.into(),
    };
    let mut plain = Options::new(View::Tree, options.shapes, options.place.clone());
    plain.features.push((Feature::Estimates, true));
    Ok(Drawn::from(&drawing::draw(&solved, &plain, translator)?))
}

fn results(solution: &Solution, view: View, translator: &Translator<'_>) -> Vec<(String, String)> {
    let (tree, counts) = (&solution.tree, &solution.counts);
    let value = Term::Formula(vec![solution.value_of(ROOT).to_term()]);
    let nodes = |ids: Vec<_>| {
        let name = |id| Term::Formula(vec![Term::node(tree, id)]);
        (!ids.is_empty()).then(|| Term::Either(ids.into_iter().map(name).collect()))
    };
    let read = Phrase::new("playground_out_of").with("part", counts.evaluated).with("whole", counts.leaves);
    let is_exhaustive = !solution.samples();
    // Given rollouts take the leaves' place, and the drawing then hides the numbers that these two come from.
    let shows_leaves = solution.uses_leaves() || view == View::Values;
    let rows = [
        ("value", shows_leaves.then_some(value)),
        ("best_move", nodes(solution.best_children(ROOT)).filter(|_| shows_leaves)),
        ("most_visited", nodes(solution.most_visited().into_iter().collect())),
        ("read", is_exhaustive.then(|| read.into())),
        ("cuts", (is_exhaustive && solution.prunes()).then(|| solution.cuts().len().into())),
        ("passes", solution.has_passes().then(|| counts.rounds.into())),
    ];
    let row = |(key, term): (&str, Option<Term>)| {
        Some((translator.ui(&format!("playground_result_{key}")), translator.say_term(&term?)))
    };
    rows.into_iter().filter_map(row).collect()
}
