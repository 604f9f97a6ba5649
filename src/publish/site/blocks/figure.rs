//! The `figure` block.

use super::practice::{self, Worksheet};
use super::steps;
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::publish::site::urls;
use crate::worksheet::PosedPart;

use crate::base::diagnostic::{Outcome, Text};
use crate::base::source::{Fields, Keyword, Yaml};
use crate::drawing::{self, Feature, Figure, Options, Printable, View, svg};
use crate::engine::ask::Hiding;
use crate::engine::problem::{Scope, Solved};
use crate::engine::search::Detail;
use crate::engine::tree::NodeId;
use crate::playground::text_of;
use serde::Serialize;

#[derive(Clone)]
pub struct FigureBlock {
    pub solved: Solved,
    pub options: Options,
    pub caption: Option<Text>,
}

#[derive(Serialize)]
struct Downloads {
    svg: String,
    yaml: String,
    json: String,
    /// The tree in the playground, where the course has one.
    playground: Option<String>,
}

impl Downloads {
    /// The tree and its solution are the same in every language, so they are named for their content.
    fn offer(solved: &Solved, figure: &Figure, number: usize, page: &PageContext<'_>) -> Self {
        let svg = svg::file(&figure.with_legend(), page.figure_style);
        let yaml = solved.problem.to_tree_file().to_yaml();
        let name = format!("trees/{:016x}", xxhash_rust::xxh3::xxh3_64(yaml.as_bytes()));
        let json = serde_json::to_string(&solved.solution.as_json(Detail::default())).unwrap_or_default();
        Self {
            svg: page.offer(&page.companion(&format!(".figure-{number}.svg")), svg),
            yaml: page.offer(&format!("{name}.yaml"), yaml),
            json: page.offer(&format!("{name}.json"), json + "\n"),
            playground: page
                .playground
                .map(|path| urls::to_playground(page.path, path, &text_of(&solved.problem))),
        }
    }
}

impl FigureBlock {
    pub fn read(fields: &mut Fields<'_>, scope: Scope<'_>, style: &Options) -> Outcome<Option<Self>> {
        let mut options = Options::read(fields, style);
        let hiding = Hiding::read(fields);
        let caption = fields.optional("caption", Yaml::text);
        let problem = scope.read_lettered(fields, &hiding.letters)?;
        let Some(solved) = problem.and_then(|problem| fields.errors.keep(problem.solve())) else {
            return Ok(None);
        };
        options.unknowns = fields.errors.keep(hidden_leaves(&hiding, &solved, &options)).unwrap_or_default();
        Ok(Some(Self { solved, options, caption }))
    }

    /// A notebook can't step, so there `steps` shows the finished search.
    pub fn write(&self, notebook: &mut Notebook<'_>) -> Outcome<()> {
        let translator = notebook.page.translator();
        if self.options.view == View::Practice {
            notebook.caption(self.caption.as_ref());
            Worksheet::new(&PosedPart::of_figure(&self.solved, &self.options)?, practice::words(translator))?
                .write(notebook);
        } else {
            notebook.figure(&drawing::draw(&self.solved, &self.options, translator)?);
            notebook.caption(self.caption.as_ref());
        }
        Ok(())
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        if self.options.view == View::Practice {
            return practice::figure_html(
                &PosedPart::of_figure(&self.solved, &self.options)?,
                self.caption.as_ref(),
                page,
            );
        }
        let solved = self.solved.for_one_use()?;
        let figure = drawing::draw(&solved, &self.options, page.translator())?;
        let subject =
            Printable { figure: &figure, solved: &solved, options: &self.options, words: page.translator() };
        let (printout, steps) = if figure.steps.is_empty() {
            (subject.in_lesson()?, None)
        } else {
            let mut printout = subject.in_handout()?;
            let steps = steps::html(&figure, std::mem::take(&mut printout.panels), page)?;
            (printout, Some(steps))
        };
        let number = page.next_number();
        let context = tera::context! {
            view => self.options.view.word(),
            number => &number,
            start => &figure.start,
            svg => &svg::inline(&figure.drawing),
            width => &(figure.drawing.width as u64),
            is_turned => &drawing::needs_turned_page(&figure.drawing),
            title => &figure.drawing.title,
            steps => &steps,
            printout => &printout,
            legend => &svg::legend(&figure.legend.entries),
            caption => &page.caption(self.caption.as_ref()),
            downloads => &figure.features.contains(&Feature::Downloads).then(|| Downloads::offer(&solved, &figure, number, page)),
        };
        page.render("figure.html", context)
    }
}

/// Any other view would show values that depend on the leaves.
fn hidden_leaves(hiding: &Hiding, solved: &Solved, options: &Options) -> Outcome<Vec<(NodeId, String)>> {
    let labels = hiding.resolve(solved)?.labels();
    if options.view != View::Tree && !labels.is_empty() {
        let place = hiding.x.as_ref().map_or(&options.place, |name| &name.place);
        return place
            .fail("only the `tree` view draws a leaf as x, a letter or a blank", "write `view: tree`");
    }
    Ok(labels)
}
