//! Fills the HTML templates of papers and keys.

use super::extra::Side;
use super::key;
use super::markup::Html;
use super::obstacles::obstacles;
use super::view::Paper;
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::publish::exercise::sheet::{Sheet, Variant};
use crate::publish::exercise::words::Words;
use crate::publish::output::{Chunk, Content};
use crate::publish::templates::Templates;
use crate::text::locale::Locale;

/// One variant in one language, without the page around it.
pub struct RenderedVariant {
    title: String,
    rough_work: String,
    paper: Chunk,
    key: Chunk,
    pub obstacles: Diagnostics,
}

impl RenderedVariant {
    pub fn new(sheet: &Sheet, variant: &Variant, words: Words<'_>, templates: &Templates) -> Outcome<Self> {
        let render = |template, paper: &Paper| {
            let mut context = tera::Context::from_serialize(paper).expect("a paper is a map of plain data");
            context.insert("dir", words.translator.locale.direction());
            templates.render(template, &context).map(Chunk::new)
        };
        let mut view = Paper::new(sheet, variant, words, &Html(words));
        let paper = render("exam/paper.html", &view)?;
        let mut found = obstacles(&view, variant);
        key::fill_in(&mut view, variant, words, &Html(words));
        found.add(obstacles(&view, variant));
        Ok(Self {
            paper,
            key: render("exam/key.html", &view)?,
            obstacles: found,
            title: view.title,
            rough_work: words.say("rough_work"),
        })
    }
}

/// Wraps one or more renderings in a page.
pub fn page(
    side: Side,
    renderings: &[&RenderedVariant],
    locale: &Locale,
    templates: &Templates,
) -> Outcome<Content> {
    const TEMPLATE: &str = "exam/page.html";
    /// Stands in for a sheet, so that a whole class's sheets are never in memory at once.
    const SLOT: &str = "<\0sheet>";
    let sheets = renderings.iter().map(|it| if side == Side::Papers { &it.paper } else { &it.key });
    let render = |sheets: Vec<String>| {
        let context = tera::context! {
            lang => &locale.tag,
            dir => locale.direction(),
            zero => &locale.numeral("0"),
            title => &renderings[0].title,
            style => &format!("{}{}", templates.text("figure.css"), templates.text("exam/print.css")),
            sheets_html => &sheets,
            rough_work => &(side == Side::Papers).then_some(&renderings[0].rough_work),
        };
        templates.render(TEMPLATE, &context)
    };
    // A course's own template may filter the sheets or reorder them, so it gets the sheets themselves.
    if templates.is_replaced(TEMPLATE) {
        let sheets = sheets.map(|sheet| String::from_utf8_lossy(&sheet.bytes()).into_owned());
        return render(sheets.collect()).map(Content::new);
    }
    let frame = render(vec![SLOT.to_owned(); renderings.len()])?;
    let sheets = sheets.cloned().chain([Chunk::default()]);
    Ok(Content::joined(frame.split(SLOT).zip(sheets).flat_map(|(before, sheet)| [Chunk::new(before), sheet])))
}
