//! These read finished drawings and SVG, so they hold whatever the stages before them do.

mod fitting;
mod geometry;
mod meaning;
mod parts;
mod searches;

use super::{Figure, Options, Shapes, draw, svg};
use crate::base::diagnostic::{Outcome, SourceFile};
use crate::base::source::YamlFile;
use crate::engine::problem::Solved;
use crate::text::locale::for_tag;
use crate::text::translator::{Catalogue, Translator};
use roxmltree::{Document, Node};

/// Hands `make` the options and words for a figure block's `keys`, other than its tree.
fn with_block<T>(
    keys: &str,
    language: &str,
    make: impl FnOnce(Options, &Translator<'_>) -> Outcome<T>,
) -> Outcome<T> {
    let yaml = YamlFile::parse(&SourceFile::new("figure", keys))?;
    let mut fields = yaml.root().fields()?;
    let options = Options::read(
        &mut fields,
        &Options::new(super::View::Pruning, Shapes::default(), yaml.root().place()),
    );
    fields.finish()?;
    let (locale, catalogue) = (for_tag(language), Catalogue::default());
    let translator = Translator::new(&locale, &locale, &catalogue, false);
    let made = make(options, &translator)?;
    translator.into_log().diagnostics.or(made)
}

fn try_figure(solved: &Solved, keys: &str, language: &str) -> Outcome<Figure> {
    with_block(keys, language, |options, words| draw(solved, &options, words))
}

fn figure(solved: &Solved, keys: &str, language: &str) -> Figure {
    try_figure(solved, keys, language).unwrap_or_else(|errors| panic!("{}", errors.render(false)))
}

fn markup(solved: &Solved, keys: &str, language: &str) -> String {
    svg::inline(&figure(solved, keys, language).drawing)
}

fn has_class(node: Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|classes| classes.split(' ').any(|other| other == class))
}

fn with_attribute<'a>(root: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    root.descendants().filter(move |node| node.has_attribute(name))
}

fn value_of<'a>(node: Node<'a, 'a>) -> &'a str {
    node.children().find(|child| child.has_tag_name("text")).and_then(|text| text.text()).unwrap_or_default()
}

/// Lists each node's name, its value and its branch's classes.
fn nodes(svg: &str) -> Vec<[String; 3]> {
    let document = Document::parse(svg).unwrap();
    let describe = |node: Node| {
        let classes = node.parent().unwrap().attribute("class").unwrap_or_default();
        [node.attribute("data-node").unwrap(), value_of(node), classes].map(str::to_owned)
    };
    with_attribute(document.root(), "data-node").map(describe).collect()
}
