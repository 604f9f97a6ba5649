//! A question as its file has it, before any variant is drawn.

use crate::base::diagnostic::{Outcome, Place, Text, collect_all};
use crate::base::source::{Fields, Yaml, keywords};
use crate::drawing::{Options, Shapes, View};
use crate::engine::ask::{About, Ask, Hiding, read_id, read_points, total};
use crate::engine::problem::{Layer, Placed, Problem, Scope};
use crate::engine::random::{Recipe, Requirement};
use crate::engine::tree::{Naming, Number, Players};
use crate::worksheet::{Part, Task};
use std::sync::Arc;

#[derive(Debug)]
pub struct Question {
    pub id: String,
    /// The Markdown that is shown above all of the parts.
    pub text: Option<Text>,
    pub tree: Option<TreeSource>,
    /// The question's parts. One written without `parts` has one, whose `label` is `None`.
    pub parts: Vec<Arc<Part>>,
    pub place: Place,
}

#[derive(Debug)]
pub enum TreeSource {
    Fixed(Problem),
    Random { recipe: Recipe, players: Players, naming: Naming, layer: Arc<Layer> },
}

impl Question {
    /// Reads a question, whose `number` counts from 1.
    pub fn read(yaml: Yaml<'_>, number: usize, scope: Scope<'_>, shapes: Shapes) -> Outcome<Self> {
        let mut fields = yaml.fields()?;
        let written_id = fields.optional("id", read_id).map(|id| id.text);
        let id = written_id.clone().unwrap_or(number.to_string());
        let text = fields.optional("text", Yaml::text);
        let hiding = Hiding::read(&mut fields).with_domain(&mut fields);
        let tree = read_tree(&mut fields, scope, &hiding.letters)?;
        let mut figure = Options::new(View::Tree, shapes, yaml.place());
        read_figure(&mut fields, &mut figure);
        let whole = |task| Part {
            id: id.clone(),
            label: None,
            text: None,
            layer: Layer::default(),
            require: Vec::new(),
            players: None,
            hiding: hiding.clone(),
            figure: figure.clone(),
            task,
            place: yaml.place(),
        };
        let parts = match fields.get("parts") {
            Some(parts) => {
                for key in ["ask", "answer", "points"] {
                    if let Some(misplaced) = fields.get(key) {
                        let message = format!("a question with `parts` has no `{key}` of its own");
                        fields.errors.add(misplaced.place().error(message, "move it into one of the parts"));
                    }
                }
                fields.errors.keep(read_parts(parts, &id, &hiding, &figure))
            }
            None => read_task(&mut fields).map(|task| vec![whole(task)]),
        };
        let parts = fields.finish_with(parts)?;
        if written_id.is_none() && matches!(tree, Some(TreeSource::Random { .. })) {
            return yaml.place().fail(
                "a random question needs an `id`",
                "add one such as `id: pruning`: its trees depend on it, and so survive a reordering",
            );
        }
        let required = parts.iter().find_map(|part| part.require.first());
        if let Some(condition) = required.filter(|_| !matches!(tree, Some(TreeSource::Random { .. }))) {
            return condition
                .place
                .fail("`require` shapes a random tree, and this question has none", "leave it out");
        }
        collect_all(parts.iter().map(|part| check_part(part, tree.is_some(), text.is_some())))?;
        Ok(Self { id, text, tree, parts: parts.into_iter().map(Arc::new).collect(), place: yaml.place() })
    }

    /// Lists the Markdown that stands above the parts: the question's text, and a game's written rules.
    pub fn passages(&self) -> impl Iterator<Item = &Text> {
        let rules = match &self.tree {
            Some(TreeSource::Fixed(problem)) => problem.setup().and_then(|setup| setup.game.written_rules()),
            _ => None,
        };
        self.text.iter().chain(rules)
    }

    /// Writes each passage, and joins them.
    pub fn introduction(&self, write: impl Fn(&Text) -> String) -> Option<String> {
        self.passages().map(write).reduce(|text, rules| text + "\n\n" + &rules)
    }

    pub fn points(&self) -> Number {
        total(self.parts.iter().map(|part| part.points()))
    }

    /// Tells whether the file itself holds the answer to any of its asks.
    pub fn has_authored_asks(&self) -> bool {
        self.parts.iter().flat_map(|part| part.asks()).any(|ask| ask.details.text.is_some())
    }

    /// Tells whether any of its options are in another order in each variant.
    pub fn shuffles(&self) -> bool {
        self.parts.iter().flat_map(|part| part.asks()).any(|ask| ask.details.shuffles)
    }

    pub fn is_random(&self) -> bool {
        matches!(self.tree, Some(TreeSource::Random { .. }))
    }
}

fn check_part(part: &Part, has_tree: bool, question_has_text: bool) -> Outcome<()> {
    let needs_tree = part.asks().iter().any(|ask| ask.kind.about != About::Anything);
    if !has_tree
        && (needs_tree || part.hiding.hides_any() || part.players.is_some() || part.is_drawn_by_student())
    {
        return part.place.fail("this question has no tree to ask about", "add `tree`, `game` or `random`");
    }
    if part.asks().is_empty() && part.text.is_none() && !question_has_text {
        return part.place.fail("an open question needs a `text`", "add `text: …` with what is asked");
    }
    Ok(())
}

fn read_tree(fields: &mut Fields<'_>, scope: Scope<'_>, letters: &[Text]) -> Outcome<Option<TreeSource>> {
    match (fields.get("tree").or(fields.get("game")), fields.get("random")) {
        (None, None) => Ok(None),
        (Some(_), None) => Ok(scope.read_lettered(fields, letters)?.map(TreeSource::Fixed)),
        (Some(_), Some(random)) => {
            random.place().fail("this question has both a tree and `random`", "keep one of the two")
        }
        (None, Some(random)) => {
            let layer = scope.defaults.under(&Layer::read(fields));
            let players = fields.optional("players", Players::read).unwrap_or_default();
            let naming = fields.optional("names", Yaml::keyword).unwrap_or_default();
            let recipe = fields.errors.keep(Recipe::read(random));
            Ok(recipe.map(|recipe| TreeSource::Random { recipe, players, naming, layer: layer.into() }))
        }
    }
}

keywords! {
    enum QuestionView { Tree = "tree", Board = "board" }
}

fn read_figure(fields: &mut Fields<'_>, figure: &mut Options) {
    figure.view = match fields.optional("view", Yaml::keyword) {
        Some(QuestionView::Tree) => View::Tree,
        Some(QuestionView::Board) => View::Board,
        None => figure.view,
    };
    figure.read_style(fields);
}

fn read_parts(yaml: Yaml<'_>, question: &str, hiding: &Hiding, figure: &Options) -> Outcome<Vec<Part>> {
    let items = yaml.items()?;
    if items.is_empty() {
        return yaml.place().fail("`parts` is empty", "add a part, such as `{id: a, ask: [value]}`");
    }
    collect_all(items.into_iter().enumerate().map(|(index, item)| {
        let mut fields = item.fields()?;
        let by_position = ('a'..='z').nth(index).map_or((index + 1).to_string(), String::from);
        let label = fields.optional("id", read_id).map_or(by_position, |id| id.text);
        let text = fields.optional("text", Yaml::text);
        let layer = Layer::read(&mut fields);
        let require = fields.optional("require", Requirement::read_all).unwrap_or_default();
        let players = fields
            .optional("players", |yaml| Ok(Placed { value: Players::read(yaml)?, place: yaml.place() }));
        let hiding = hiding.clone().with_leaves(&mut fields).with_domain(&mut fields);
        let mut figure = figure.clone();
        read_figure(&mut fields, &mut figure);
        let task = read_task(&mut fields);
        let task = fields.finish_with(task)?;
        Ok(Part {
            id: format!("{question}.{label}"),
            label: Some(label),
            text,
            layer,
            require,
            players,
            hiding,
            figure,
            task,
            place: item.place(),
        })
    }))
}

/// Reads a part's task. `None` means that an error was noted in the fields.
fn read_task(fields: &mut Fields<'_>) -> Option<Task> {
    let task = match (fields.get("ask"), fields.get("answer"), fields.get("points")) {
        (Some(asks), None, None) => Ask::read_all(asks).map(Task::Asks),
        (Some(_), Some(answer), _) => answer.place().fail(
            "what `ask` asks for is computed, so it takes no `answer`",
            "put an open question in a part of its own",
        ),
        (Some(_), None, Some(points)) => points
            .place()
            .fail("with `ask`, each item has its own points", "write `ask: [{what: value, points: 2}]`"),
        (None, Some(answer), _) => {
            let points = fields.optional("points", read_points).unwrap_or(Number::ONE);
            answer.text().map(|answer| Task::Open { answer, points })
        }
        (None, None, _) => fields.place().fail(
            "this asks for nothing",
            "add `ask: [value]`, or for an open question `text`, `answer` and `points`",
        ),
    };
    fields.errors.keep(task)
}
