//! The `play` block: a game to play against the solver's table.

use super::table::MoveTable;
use crate::base::diagnostic::{Outcome, Text};
use crate::base::source::{Fields, Yaml};
use crate::drawing::{Drawing, LabelKind, Phrasebook, caption_of, draw_position, picture_of, svg};
use crate::engine::game::{self, Game};
use crate::engine::problem::Scope;
use crate::engine::tree::{Number, Player};
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use crate::text::expression::Variables;
use crate::text::translator::Translator;
use serde::Serialize;
use std::sync::Arc;

const LABELS: [&str; 10] = [
    "board",
    "seats",
    "person_first",
    "computer_first",
    "two_people",
    "two_computers",
    "show_values",
    "restart",
    "undo",
    "best_play",
];
const SCRIPT_TEXTS: [&str; 12] = [
    "pause",
    "resume",
    "turn",
    "your_turn",
    "computer_turn",
    "played",
    "wins",
    "draw",
    "cell",
    "heap",
    "take",
    "taken",
];

/// A table, with the words that an author gave the game in a page's language.
#[derive(Serialize)]
struct WordedTable<'a> {
    #[serde(flatten)]
    table: &'a MoveTable,
    labels: Vec<String>,
    captions: Vec<String>,
    scores: Vec<String>,
}

pub struct PlayBlock {
    game: Arc<dyn Game>,
    table: MoveTable,
    caption: Option<Text>,
}

impl PlayBlock {
    pub fn read(fields: &mut Fields<'_>, scope: Scope<'_>) -> Outcome<Option<Self>> {
        let caption = fields.optional("caption", Yaml::text);
        let (setup, source) = match (fields.get("game"), fields.get("tree")) {
            (Some(name), None) => (game::read(name, fields)?, name),
            (None, Some(tree)) => match scope.read(tree)?.setup() {
                Some(setup) => (Some(setup.clone()), tree),
                None => {
                    return tree.place().fail(
                        "this tree is written out, and only a game can be played",
                        "write `game: tic-tac-toe`, or name a tree file that has a `game`",
                    );
                }
            },
            _ => {
                return fields.place().fail(
                    "a `play` block needs either a `game` or a `tree` that names one",
                    "write `game: tic-tac-toe`, or `game: nim` with `heaps: [3, 4, 5]`",
                );
            }
        };
        let game = setup.map(|setup| setup.game);
        let table =
            game.as_ref().and_then(|game| fields.errors.keep(MoveTable::of(game.as_ref(), &source.place())));
        Ok(game.zip(table).map(|(game, table)| Self { game, table, caption }))
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        ["play.css", "widget.js", "play-board.js", "play.js"].into_iter().for_each(|asset| page.need(asset));
        let translator = page.translator();
        let [max, min] = [Player::Max, Player::Min].map(|player| self.name(player, translator));
        let key = (Variables::default().with("max", max.as_str()).with("min", min.as_str()))
            .with("win", Number::ONE)
            .with("loss", -Number::ONE)
            .with("draw", Number::ZERO);
        let mut texts = widget::texts("play", &SCRIPT_TEXTS, translator);
        // A language that isn't shipped need only translate the words of the games that a course has.
        let gesture = ["split", "step"].into_iter().filter(|&name| name == self.table.gesture);
        let rare: Vec<&str> = gesture.chain((!self.table.scores.is_empty()).then_some("ends")).collect();
        texts.extend(widget::texts("play", &rare, translator));
        texts.extend([("max", max), ("min", min)]);
        let context = tera::context! {
            table_url => &widget::publish(page, &self.worded_table(translator)),
            words => &widget::texts("play", &LABELS, translator),
            words_json => &widget::json(&texts),
            rules => &self.rules(translator),
            written_rules => &self.game.written_rules().map(|rules| page.passage_html(rules)),
            picture => &svg::icon(&self.drawing(translator)),
            turn => &self.about("play_turn", self.game.to_move(), translator),
            outcome => &self.outcome(translator),
            key => &translator.ui_with(if self.table.scores.is_empty() { "play_key" } else { "play_key_scores" }, &key),
            caption => &page.caption(self.caption.as_ref()),
        };
        page.render("play.html", context)
    }

    /// A notebook gets the position as a puzzle.
    pub fn write(&self, notebook: &mut Notebook<'_>) {
        let translator = notebook.page.translator();
        notebook.caption(self.caption.as_ref());
        self.game.written_rules().into_iter().for_each(|rules| notebook.passage(rules));
        notebook.plain(&format!(
            "{} {}",
            self.rules(translator),
            self.about("play_turn", self.game.to_move(), translator)
        ));
        notebook.drawing(&self.drawing(translator), &translator.ui("figure_position"));
        notebook
            .folded(&translator.ui("play_best_play"), |notebook| notebook.plain(&self.outcome(translator)));
    }

    fn drawing(&self, translator: &Translator<'_>) -> Drawing {
        draw_position(&picture_of(self.game.as_ref(), translator), 36.0, translator)
    }

    fn worded_table(&self, translator: &Translator<'_>) -> WordedTable<'_> {
        let label = |label| translator.author_label(LabelKind::Move, label).text;
        WordedTable {
            table: &self.table,
            labels: self.game.written_move_labels().iter().map(label).collect(),
            captions: self.table.tiles.iter().map(|tiles| caption_of(tiles, translator)).collect(),
            scores: self.table.scores.iter().map(|&score| translator.locale.number(score)).collect(),
        }
    }

    fn rules(&self, translator: &Translator<'_>) -> String {
        let sentences: Vec<String> = self.game.rules().iter().map(|rule| translator.say(rule)).collect();
        <dyn Phrasebook>::join(translator, &sentences)
    }

    /// Says how the game ends with best play.
    fn outcome(&self, translator: &Translator<'_>) -> String {
        match self.table.value {
            value if !self.table.scores.is_empty() => {
                translator.ui_with("play_ends", &Variables::default().with("value", value))
            }
            Number::ZERO => translator.ui("play_draw"),
            Number::ONE => self.about("play_wins", Player::Max, translator),
            _ => self.about("play_wins", Player::Min, translator),
        }
    }

    fn about(&self, key: &str, player: Player, translator: &Translator<'_>) -> String {
        translator.ui_with(key, &Variables::default().with("player", self.name(player, translator)))
    }

    fn name(&self, player: Player, translator: &Translator<'_>) -> String {
        translator.say_term(&self.game.side_name(player))
    }
}
