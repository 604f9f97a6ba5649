//! Each target reads any text, uses what it read, and panics if a promise is broken.

use crate::base::diagnostic::{Outcome, Place, SourceFile};
use crate::drawing::{self, Options, Shapes, View, svg};
use crate::engine::answer::{self, Entered, NodeNames, Vocabulary};
use crate::engine::form::mark;
use crate::engine::problem::Layer;
use crate::engine::problem::testing::{solve, try_solve};
use crate::engine::tree::Number;
use crate::engine::unknown::Condition;
use crate::playground::edit;
use crate::publish::exercise::Sheet;
use crate::publish::exercise::testing::{sheet, try_sheet};
use crate::publish::spreadsheet::testing::{xlsx, zipped};
use crate::publish::spreadsheet::{IdColumn, Table, header_row};
use crate::text::expression::Variables;
use crate::text::locale::{Locale, for_tag};
use crate::text::markdown::{self, Document, Prose};
use crate::text::po::PoFile;
use crate::text::translator::{Catalogue, Translator};
use std::sync::LazyLock;

/// Returns `None` where the text is refused.
pub type Target = fn(&str) -> Option<()>;

pub const TARGETS: [(&str, Target); 10] = [
    ("tree", tree),
    ("graph", |text| tree(&format!("game: graph\n{text}"))),
    ("edit", edited_tree),
    ("exercise", |text| accepted(try_sheet(text)).map(drop)),
    ("condition", condition),
    ("answer", typed_answer),
    ("lesson", lesson),
    ("po", catalogue),
    ("csv", |text| table(text.as_bytes())),
    ("sheet", |rows| table(&xlsx(&[rows])).or(table(&zipped(&[("content.xml", rows)])))),
];

static PERSIAN: LazyLock<Locale> = LazyLock::new(|| for_tag("fa"));

/// An error is rendered too, since its place must lie within the text.
fn accepted<T>(outcome: Outcome<T>) -> Option<T> {
    outcome.map_err(|errors| errors.render(false)).ok()
}

fn tree(text: &str) -> Option<()> {
    let solved = accepted(try_solve(text))?;
    let catalogue = Catalogue::default();
    let words = Translator::new(&PERSIAN, &PERSIAN, &catalogue, false);
    let options = Options::new(View::Steps, Shapes::default(), Place::named("figure"));
    let figure = accepted(drawing::draw(&solved, &options, &words))?;
    roxmltree::Document::parse(&svg::file(&figure.drawing, "")).unwrap();
    let download = solved.problem.to_tree_file().to_yaml();
    assert_eq!(solve(&download).solution.root_value(), solved.solution.root_value());
    Some(())
}

/// The first line is one of the playground's edits, and the rest a tree file.
fn edited_tree(text: &str) -> Option<()> {
    let (edit, file) = text.split_once('\n')?;
    accepted(edit::apply(file, &serde_json::from_str(edit).ok()?, &Layer::default(), ',')).map(drop)
}

fn condition(text: &str) -> Option<()> {
    let names = ["a", "b", "B1.2"].map(str::to_owned);
    let condition = Condition::parse(text, &names).ok()?;
    let rewritten = Condition::parse(&condition.to_text(&names), &names).ok()?;
    for code in 0..64_usize {
        let values = [0, 2, 4].map(|shift| Number::from((code >> shift & 3) * 3));
        assert_eq!(condition.holds(&values), rewritten.holds(&values));
    }
    Some(())
}

/// The text is taken for a cell or a hand-in's JSON, and answers every kind of ask.
fn typed_answer(text: &str) -> Option<()> {
    static EXAM: LazyLock<Sheet> = LazyLock::new(|| sheet(include_str!("../../fuzz/exam.yaml")));
    let entered = serde_json::from_str(text).unwrap_or_else(|_| Entered::Text(text.to_owned()));
    let (vocabulary, mut read) = (Vocabulary::new(&[], vec![',']), None);
    for posed in EXAM.variants[0].parts() {
        let tree = &posed.solution().tree;
        let labels = tree.move_labels().iter().map(|label| label.text.clone()).collect();
        let names =
            NodeNames { tree, vocabulary: &vocabulary, root: "root".into(), labels, prefers_labels: false };
        for form in &posed.forms {
            if let Ok(Some(response)) = answer::read(form, &entered, &names) {
                assert!((Number::ZERO..=Number::ONE).contains(&mark(form, &response).share));
                read = Some(());
            }
        }
    }
    read
}

/// This reaches the readers of expressions and maths too.
fn lesson(text: &str) -> Option<()> {
    let document = accepted(Document::parse(&SourceFile::new("a.md", text), &markdown::Options::default()))?;
    let catalogue = Catalogue::default();
    let translator = Translator::new(&PERSIAN, &PERSIAN, &catalogue, true);
    let variables = Variables::default().with("t", solve("tree: [[4, 9], [2, 1/3]]"));
    let prose =
        Prose { translator: &translator, variables: &variables, links: &|link| Ok(link.target.to_owned()) };
    prose.html(&document, &Default::default(), &|_| String::new());
    accepted(translator.into_log().diagnostics.or(()))
}

/// Nothing of a catalogue may be lost when it is written again.
fn catalogue(text: &str) -> Option<()> {
    let parse = |text: &str| PoFile::parse(&SourceFile::new("a.po", text));
    let (first, texts) = (accepted(parse(text))?, |file: &PoFile| {
        Vec::from_iter(file.entries.iter().map(|entry| [entry.source.clone(), entry.translation.clone()]))
    });
    assert_eq!(texts(&first), texts(&parse(&first.to_string()).unwrap()));
    Some(())
}

fn table(bytes: &[u8]) -> Option<()> {
    let table = accepted(Table::read("students", bytes, header_row))??;
    let ids = IdColumn::find(&table)?;
    table.rows.iter().try_for_each(|row| accepted(table.check_width(row).and(ids.read(row))).map(drop))
}
