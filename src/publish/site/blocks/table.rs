//! The `table` block: chosen nodes of a solution, its rounds, or how a position's estimate adds up.

use super::rounds;
use super::tree::read_tree;
use crate::base::diagnostic::{Outcome, Place, Text, collect_all};
use crate::base::escape::escape;
use crate::base::source::{Fields, Keyword, Yaml, keywords};
use crate::drawing::{Drawing, draw_position, svg};
use crate::engine::game::{Grid, Picture};
use crate::engine::phrase::Term;
use crate::engine::problem::{Scope, Solved};
use crate::engine::search::Value;
use crate::engine::tree::{NodeId, Number, ROOT};
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::text::expression::Shown;
use crate::text::translator::{Context, Translator};

const MAX_LEAVES_LISTED: usize = 30;

keywords! {
    enum Column { Move = "move", Leaves = "leaves", Exact = "exact", Returned = "returned", Window = "window" }
}

keywords! {
    enum TableView { Nodes = "nodes", Estimate = "estimate", Rounds = "rounds" }
}

enum Rows {
    Nodes(Vec<NodeId>, Vec<Column>),
    Estimate(NodeId),
    Rounds,
}

pub struct TableBlock {
    pub solved: Solved,
    rows: Rows,
    caption: Option<Text>,
    place: Place,
}

/// This turns a drawing into the HTML that shows it.
type Embed<'a> = &'a dyn Fn(&Drawing) -> String;

/// Each cell is HTML. The first of each row is its heading.
#[derive(Default)]
struct Cells {
    headers: Vec<String>,
    rows: Vec<Vec<String>>,
    totals: Vec<String>,
}

impl TableBlock {
    pub fn read(fields: &mut Fields<'_>, scope: Scope<'_>) -> Outcome<Option<Self>> {
        let view = fields.optional("view", Yaml::keyword).unwrap_or(TableView::Nodes);
        let names = fields.optional("nodes", |yaml| yaml.each(Yaml::text));
        let columns = fields.optional("columns", |yaml| yaml.each(read_column));
        let from = fields.optional("from", Yaml::text);
        let caption = fields.optional("caption", Yaml::text);
        let Some(solved) = read_tree(fields, scope)? else { return Ok(None) };
        let (tree, place) = (&solved.solution.tree, fields.place().clone());
        let rows = || {
            if view == TableView::Rounds {
                return solved.solution.check_round(1, &place).map(|()| Rows::Rounds);
            }
            if columns.iter().flatten().any(|&it| it == Column::Window) && !solved.solution.has_windows() {
                return place.fail("this search has no windows", "take `window` out of `columns`");
            }
            let start = from.map_or(Ok(ROOT), |name| tree.resolve(&name))?;
            let nodes = match names {
                _ if view == TableView::Estimate => return Ok(Rows::Estimate(start)),
                Some(names) => collect_all(names.iter().map(|name| tree.resolve(name)))?,
                None if tree.is_leaf(start) => vec![start],
                None => tree.children(start).collect(),
            };
            Ok(Rows::Nodes(nodes, columns.unwrap_or(vec![Column::Leaves, Column::Exact, Column::Returned])))
        };
        let rows = fields.errors.keep(rows());
        Ok(rows.map(|rows| Self { solved: solved.clone(), rows, caption, place: fields.place().clone() }))
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        self.render(page, &svg::icon)
    }

    pub fn write(&self, notebook: &mut Notebook<'_>) -> Outcome<()> {
        let html = self.render(notebook.page, &|drawing| notebook.image(drawing, &drawing.title))?;
        notebook.table(&html);
        Ok(())
    }

    fn render(&self, page: &PageContext<'_>, embed: Embed<'_>) -> Outcome<String> {
        let cells = match &self.rows {
            Rows::Nodes(nodes, columns) => self.node_cells(nodes, columns, page.translator()),
            Rows::Estimate(node) => self.estimate_cells(*node, page.translator(), embed)?,
            Rows::Rounds => {
                let (headers, rows) = rounds::cells(&self.solved.solution, page.translator())?;
                Cells { headers, rows, totals: Vec::new() }
            }
        };
        let caption = page.caption(self.caption.as_ref());
        page.render("table.html", tera::context! { headers => &cells.headers, rows => &cells.rows, totals => &cells.totals, caption => &caption })
    }

    fn node_cells(&self, nodes: &[NodeId], columns: &[Column], translator: &Translator<'_>) -> Cells {
        let header = |key: &str| escape(&translator.ui(&format!("table_{key}")));
        let row = |&id: &NodeId| {
            let name = escape(&translator.locale.isolate(&translator.name(&self.solved.solution.tree, id)));
            std::iter::once(name)
                .chain(columns.iter().map(|&column| self.cell(id, column, translator)))
                .collect()
        };
        let headers =
            std::iter::once("node").chain(columns.iter().map(|column| column.word())).map(header).collect();
        Cells { headers, rows: nodes.iter().map(row).collect(), totals: Vec::new() }
    }

    fn cell(&self, id: NodeId, column: Column, translator: &Translator<'_>) -> String {
        let (solution, locale) = (&self.solved.solution, translator.locale);
        let print = |shown: Shown| escape(&shown.prose(locale, &str::to_owned));
        let separator = if locale.number(Number::fraction(1, 2).unwrap_or(Number::ZERO)).contains(',') {
            "; "
        } else {
            ", "
        };
        let left_to_right = |html: String| format!("<span dir=\"ltr\">{html}</span>");
        // A mark after each number keeps a row of Persian digits in the tree's order.
        let item =
            |number: Number| locale.compact_number(number) + if locale.is_rtl { "\u{200e}" } else { "" };
        match (column, solution.visit(id)) {
            (Column::Move, _) => {
                let label = solution
                    .tree
                    .move_label(id)
                    .map(|label| translator.label(Context::Move, label).text.to_owned());
                label.map(|label| print(Shown::Move(label))).unwrap_or_default()
            }
            (Column::Leaves, _) => {
                let mut waiting = vec![id];
                let mut leaves = Vec::new();
                while let Some(id) = waiting.pop().filter(|_| leaves.len() <= MAX_LEAVES_LISTED) {
                    leaves.extend(Value::of_leaf(&solution.tree, id).map(|leaf| leaf.write(item)));
                    waiting.extend(solution.tree.children(id).rev());
                }
                leaves.get_mut(MAX_LEAVES_LISTED).into_iter().for_each(|last| "…".clone_into(last));
                left_to_right(leaves.join(separator))
            }
            (Column::Exact, _) => {
                escape(&translator.say_term(&Term::Formula(vec![solution.value_of(id).to_term()])))
            }
            (Column::Returned, _) if solution.samples() => escape(&match solution.stats.get(&id) {
                Some(&stats) => translator.say_term(&Term::Formula(vec![Term::Stats(stats)])),
                None => translator.ui("figure_outside"),
            }),
            (Column::Returned, Some(visit)) => {
                escape(&locale.isolate(&visit.returned.write_signed(|number| locale.number(number))))
            }
            (Column::Window, Some(visit)) => left_to_right(format!(
                "({}{separator}{})",
                item(visit.window_in.alpha),
                item(visit.window_in.beta)
            )),
            (_, None) => {
                escape(&translator.ui(if solution.is_kept(id) { "figure_unread" } else { "figure_dropped" }))
            }
        }
    }

    /// Lines that score nothing for either side are left out on a large board.
    fn estimate_cells(&self, node: NodeId, translator: &Translator<'_>, embed: Embed<'_>) -> Outcome<Cells> {
        const MAX_IDLE_LINES: usize = 12;
        let position = self.solved.position(node);
        let Some((Picture::Grid(grid), Some(estimate), mut terms)) =
            position.map(|game| (game.picture(), game.estimate(), game.estimate_terms()))
        else {
            return self.place.fail(
                "`view: estimate` needs a board game with a heuristic",
                "add `heuristic: lines` to the game",
            );
        };
        if terms.len() > MAX_IDLE_LINES {
            terms.retain(|term| (term.x_points, term.o_points) != (Number::ZERO, Number::ZERO));
        }
        let print = |number: Number| escape(&Shown::Number(number).prose(translator.locale, &str::to_owned));
        let sum = |a: Number, b: Number| a.plus(b).unwrap_or(if a.is_finite() { b } else { a });
        let headers = ["line", "x_points", "o_points", "difference"]
            .map(|key| escape(&translator.ui(&format!("table_{key}"))))
            .into();
        let mut cells = Cells { headers, ..Cells::default() };
        let (mut x_total, mut o_total) = (Number::ZERO, Number::ZERO);
        for term in terms {
            (x_total, o_total) = (sum(x_total, term.x_points), sum(o_total, term.o_points));
            let marked = Picture::Grid(Grid { line: term.cells, last_move: None, ..grid.clone() });
            let picture = embed(&draw_position(&marked, 14.0, translator));
            cells.rows.push(vec![
                picture,
                print(term.x_points),
                print(term.o_points),
                print(sum(term.x_points, -term.o_points)),
            ]);
        }
        cells.totals =
            vec![escape(&translator.ui("table_total")), print(x_total), print(o_total), print(estimate)];
        Ok(cells)
    }
}

/// The names that the solution and the manual use for a column are all understood.
fn read_column(yaml: Yaml<'_>) -> Outcome<Column> {
    match yaml.as_str().unwrap_or_default().to_lowercase().replace(['_', '-'], " ").as_str() {
        "value" | "exact value" => Ok(Column::Exact),
        "bound" | "returned bound" => Ok(Column::Returned),
        _ => yaml.keyword(),
    }
}
