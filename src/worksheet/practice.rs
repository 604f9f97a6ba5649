//! One part of a question as a practice page shows it: drawn, worded, keyed and worked out.

use super::cases::Case;
use super::control::Control;
use super::marking::PageKey;
use super::posed::PosedPart;
use crate::base::diagnostic::{Outcome, Text};
use crate::drawing::{self, Feature, Figure, Options, Phrasebook, svg};
use crate::engine::ask::hints;
use crate::engine::problem::Solved;
use crate::engine::tree::{NodeId, ROOT};
use serde::Serialize;

/// These are the variables of `practice.html`, and what `practice-mount.js` is given.
#[derive(Serialize)]
pub struct Practice {
    /// The conventions that bear on these answers.
    pub rules: String,
    /// Says which of the tree's controls aren't checked.
    pub rough_work: Option<String>,
    pub question: Option<Drawn>,
    pub signs: &'static [&'static str],
    pub asks: Vec<Asked>,
    /// The finished search. With hidden leaves there is no one search, so this only shows names that were hidden.
    pub worked: Option<Drawn>,
    pub reasons: Vec<String>,
    pub cases: Vec<Case>,
    /// An open question has none.
    pub marking: Option<PageKey>,
}

#[derive(Serialize)]
pub struct Drawn {
    svg: String,
    width: u64,
    start: String,
    title: String,
    legend: Vec<svg::LegendItem>,
    #[serde(skip)]
    pub figure: Figure,
    #[serde(skip)]
    pub options: Options,
}

#[derive(Serialize)]
pub struct Asked {
    /// The author's own words, and each option's letter and words, as HTML.
    pub text: Option<String>,
    options: Vec<(String, String)>,
    pub label: String,
    how: Option<String>,
    is_on_tree: bool,
    pub answer: String,
    /// Whether the worked figure shows the answer.
    is_drawn: bool,
    pub working: Vec<String>,
}

impl Practice {
    /// Asks for all that a figure of the finished search would show.
    pub fn of_figure(solved: &Solved, options: &Options, words: &dyn Phrasebook) -> Outcome<Self> {
        // No author has worded these asks.
        Self::new(&PosedPart::of_figure(solved, options)?, words, &|_| String::new())
    }

    /// `prose` writes an author's Markdown as HTML.
    pub fn new(posed: &PosedPart, words: &dyn Phrasebook, prose: &dyn Fn(&Text) -> String) -> Outcome<Self> {
        let (solution, top) = (posed.solution(), posed.top()?);
        let draw = |options: Option<Options>| {
            posed.solved.as_ref().zip(options).map(|(solved, it)| Drawn::new(solved, it, words)).transpose()
        };
        let (question, worked) = (draw(Some(posed.question_options()))?, draw(worked_options(posed))?);
        let marking = (!posed.forms.is_empty()).then(|| PageKey::new(posed, top, words));
        let asks =
            posed.asked().zip(Control::for_each(posed)).enumerate().map(|(index, ((ask, form), control))| {
                Asked {
                    text: ask.details.text.as_ref().map(prose),
                    options: form.options().map(|(letter, text)| (letter, prose(text))).collect(),
                    label: words.term(&posed.wordings[index].label),
                    how: Some(words.paragraph(&control.how(posed, index))).filter(|how| !how.is_empty()),
                    is_on_tree: control.is_on_tree(),
                    answer: words.answer(form, &solution.tree),
                    is_drawn: (ask.kind.is_drawn)(solution) && ask.round.is_none(),
                    working: words.sentences(&posed.wordings[index].working),
                }
            });
        Ok(Self {
            rules: rules(posed, top, words),
            rough_work: (marking.as_ref().map(|it| words.paragraph(&it.rough_work(posed))))
                .filter(|text| !text.is_empty()),
            signs: posed.signs(),
            asks: asks.collect(),
            cases: posed.cases(words)?,
            reasons: if worked.is_some() { words.paragraphs(&posed.reasons(top)) } else { Vec::new() },
            question,
            worked,
            marking,
        })
    }
}

impl Drawn {
    pub fn new(solved: &Solved, options: Options, words: &dyn Phrasebook) -> Outcome<Self> {
        let figure = drawing::draw(solved, &options, words)?;
        Ok(Self {
            svg: svg::inline(&figure.drawing),
            width: figure.drawing.width as u64,
            start: figure.start.clone(),
            title: figure.drawing.title.clone(),
            legend: svg::legend(&figure.legend.entries),
            figure,
            options,
        })
    }
}

fn worked_options(posed: &PosedPart) -> Option<Options> {
    let (asks, mut options) = (posed.part.asks(), posed.figure_options());
    options.view = posed.worked_view();
    // A worked solution speaks of nodes by name.
    options.features.push((Feature::Names, true));
    options
        .features
        .extend(asks.iter().any(|ask| ask.kind.needs_windows).then_some((Feature::Windows, true)));
    let adds_to_question = posed.hidden.is_nothing() || !posed.part.shows_names();
    (adds_to_question && (!asks.is_empty() || posed.part.is_drawn_by_student())).then_some(options)
}

fn rules(posed: &PosedPart, top: NodeId, words: &dyn Phrasebook) -> String {
    // A lesson has told the game's rules, but not how its tree is to be drawn.
    let game = if posed.part.is_drawn_by_student() { posed.game_rules() } else { Vec::new() };
    if posed.forms.is_empty() && game.is_empty() {
        return String::new();
    }
    let mut rules = [game, posed.search_rules(), posed.answer_rules()].concat();
    rules.extend(hints::entry(posed.solution(), top).filter(|_| top != ROOT && posed.solution().prunes()));
    words.paragraph(&rules)
}
