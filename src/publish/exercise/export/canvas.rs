//! A QTI 1.2 package for Canvas's Classic Quizzes: one quiz, which draws a question from each group.

use super::quiz::{Field, Group, Input, Item, Offer, Platform, Quiz};
use super::xml::{Element, element};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub const CANVAS: Platform = Platform {
    extension: "canvas.zip",
    figure_format: "png",
    file_prefix: "images/",
    weighs_fields: false,
    // Imported pictures become course files, which anyone with their address can open.
    guards_files: false,
    write,
};

const QUIZ_FILE: &str = "quiz.xml";

fn write(quiz: &Quiz<'_>, notices: &mut Diagnostics) -> Vec<u8> {
    quiz.groups.iter().filter_map(changed_points).for_each(|notice| notices.add(notice));
    // Canvas replaces what it already has under an id, so each holds the version.
    let id = format!("plybook_{}", quiz.version);
    let groups = quiz.groups.iter().zip(1..).map(|(group, number)| section(group, &format!("{id}_{number}")));
    let assessment = element("assessment")
        .with("ident", &id)
        .with("title", &quiz.name)
        .child(element("section").with("ident", "root_section").children(groups));
    let document =
        assessment.within(["questestinterop"]).with("xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2");

    let images: Vec<_> =
        quiz.files.iter().map(|(name, bytes)| (format!("{}{name}", CANVAS.file_prefix), bytes)).collect();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, bytes: &[u8]| {
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
        zip.start_file(path, options)
            .and_then(|()| Ok(zip.write_all(bytes)?))
            .expect("the zip goes to memory");
    };
    add("imsmanifest.xml", &manifest(&id, images.iter().map(|it| it.0.as_str())).to_document());
    add(QUIZ_FILE, &document.to_document());
    images.iter().for_each(|(path, bytes)| add(path, bytes));
    zip.finish().expect("the zip goes to memory").into_inner()
}

/// Says what each ask is worth, where blanks that all weigh the same change that.
fn changed_points(group: &Group<'_>) -> Option<Diagnostic> {
    let item = &group.items[0];
    let each = group.points().approximate() / item.question.fields().count().max(1) as f64;
    let rounded = |points: f64| (points * 100.0).round() / 100.0;
    let changes: Vec<String> = (group.field_counts(item).filter(|_| !group.is_essay))
        .map(|(column, count)| (column, rounded(each * count as f64)))
        .filter(|(column, points)| *points != rounded(column.points.approximate()))
        .map(|(column, points)| format!("`{}` is worth {points} and not {}", column.heading, column.points))
        .collect();
    (!changes.is_empty()).then(|| {
        group.place.notice(
            format!("Canvas weighs a question's blanks equally, so there {}", changes.join(", ")),
            "to keep the points, give each ask a question of its own",
        )
    })
}

fn manifest<'a>(id: &str, images: impl Iterator<Item = &'a str>) -> Element {
    let resource = |id: &str, kind, path| {
        element("resource")
            .with("identifier", id)
            .with("type", kind)
            .child(element("file").with("href", path))
    };
    let image =
        |(path, number)| resource(&format!("{id}_image_{number}"), "webcontent", path).with("href", path);
    element("manifest")
        .with("identifier", &format!("{id}_manifest"))
        .with("xmlns", "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
        .child(element("organizations"))
        .child(
            element("resources")
                .child(resource(id, "imsqti_xmlv1p2", QUIZ_FILE))
                .children(images.zip(1..).map(image)),
        )
}

fn section(group: &Group<'_>, id: &str) -> Element {
    let points = group.points().approximate().to_string();
    let selection = element("selection")
        .child(element("selection_number").text("1"))
        .child(element("points_per_item").text(&points).within(["selection_extension"]));
    let items =
        group.items.iter().zip(1..).map(|(it, number)| item(it, &format!("{id}_{number}"), group, &points));
    element("section")
        .with("ident", id)
        .with("title", &group.id)
        .child(selection.within(["selection_ordering"]))
        .children(items)
}

fn item(item: &Item, id: &str, group: &Group<'_>, points: &str) -> Element {
    let fields: Vec<&Field> = item.question.fields().collect();
    let answers = match fields[..] {
        _ if group.is_essay => Answers::essay(),
        [Field { control: Input::Ticks { offers, fatal_ticks: None }, .. }] => Answers::ticks(offers),
        _ => Answers::blanks(&fields, id),
    };
    let mut marks = answers.marks.into_iter();
    let html = item.question.write(str::to_owned, |_| marks.next().unwrap_or_default());
    let feedback = item.feedback.write(str::to_owned, |_| String::new());

    let metadata = [("question_type", answers.kind), ("points_possible", points)].map(|(label, entry)| {
        element("qtimetadatafield")
            .child(element("fieldlabel").text(label))
            .child(element("fieldentry").text(entry))
    });
    let score = element("decvar")
        .with("maxvalue", "100")
        .with("minvalue", "0")
        .with("varname", "SCORE")
        .with("vartype", "Decimal");
    let always = element("respcondition")
        .with("continue", "Yes")
        .child(element("other").within(["conditionvar"]))
        .child(element("displayfeedback").with("feedbacktype", "Response").with("linkrefid", "general_fb"));
    element("item")
        .with("ident", id)
        .with("title", &item.name)
        .child(element("qtimetadata").children(metadata).within(["itemmetadata"]))
        .child(material("text/html", &html).within(["presentation"]).children(answers.responses))
        .child(score.within(["outcomes", "resprocessing"]).child(always).children(answers.conditions))
        .child(
            material("text/html", &feedback).within(["flow_mat", "itemfeedback"]).with("ident", "general_fb"),
        )
}

/// How one of Canvas's kinds of question takes its answers, and scores them.
#[derive(Default)]
struct Answers {
    kind: &'static str,
    /// What stands in the text for each field.
    marks: Vec<String>,
    responses: Vec<Element>,
    conditions: Vec<Element>,
}

impl Answers {
    fn essay() -> Self {
        let answer =
            element("response_label").with("ident", "answer1").within(["render_fib", "response_str"]);
        let responses = vec![answer.with("ident", "response1").with("rcardinality", "Single")];
        Self { kind: "essay_question", responses, ..Self::default() }
    }

    /// Canvas scores these as (right − wrong) / the number that are right.
    fn ticks(offers: &[Offer]) -> Self {
        let response = choices(offers.iter().map(|it| it.text.as_str()), 1).within(["response_lid"]);
        let tests = offers.iter().zip(1..).map(|(offer, number)| match is_chosen("response1", number) {
            test if offer.is_right => test,
            test => test.within(["not"]),
        });
        Self {
            kind: "multiple_answers_question",
            marks: Vec::new(),
            responses: vec![response.with("ident", "response1").with("rcardinality", "Multiple")],
            conditions: vec![scores(element("and").children(tests), "Set", 100.0).with("continue", "No")],
        }
    }

    /// Menus and boxes can't be mixed, so unless every field has a menu, all are typed.
    fn blanks(fields: &[&Field], id: &str) -> Self {
        let has_menus = fields.iter().all(|field| matches!(field.control, Input::Menu(_)));
        let kind = if has_menus { "multiple_dropdowns_question" } else { "fill_in_multiple_blanks_question" };
        let (mut answers, mut first) = (Self { kind, ..Self::default() }, 1);
        for (field, number) in fields.iter().zip(1..) {
            // With the version in it, no text of the author's can be this name in brackets.
            let name = format!("{id}_{number}");
            let (mark, response) = (format!("[{name}]"), format!("response_{name}"));
            let (mark, texts, right): (_, Vec<&str>, Vec<usize>) = match &field.control {
                Input::Menu(offers) if has_menus => {
                    let right = offers.iter().enumerate().filter(|it| it.1.is_right).map(|it| it.0);
                    (mark, offers.iter().map(|it| it.text.as_str()).collect(), right.collect())
                }
                // Canvas takes every text that a box lists for right.
                _ => (
                    field.as_box(&mark, str::to_owned),
                    field.spellings.iter().map(String::as_str).collect(),
                    vec![0],
                ),
            };
            let score =
                |index| scores(is_chosen(&response, first + index), "Add", 100.0 / fields.len() as f64);
            answers.conditions.extend(right.into_iter().map(score));
            let offered =
                element("response_lid").with("ident", &response).child(material("text/plain", &name));
            answers.responses.push(offered.child(choices(texts.iter().copied(), first)));
            answers.marks.push(mark);
            first += texts.len();
        }
        answers
    }
}

/// Numbers the choices from `first`, since no two of a question may have one id.
fn choices<'a>(texts: impl Iterator<Item = &'a str>, first: usize) -> Element {
    let label = |(text, id): (_, usize)| {
        material("text/plain", text).within(["response_label"]).with("ident", &id.to_string())
    };
    element("render_choice").children(texts.zip(first..).map(label))
}

fn is_chosen(response: &str, choice: usize) -> Element {
    element("varequal").with("respident", response).text(&choice.to_string())
}

fn scores(test: Element, action: &str, percent: f64) -> Element {
    let score =
        element("setvar").with("varname", "SCORE").with("action", action).text(&format!("{percent:.2}"));
    test.within(["conditionvar", "respcondition"]).child(score)
}

fn material(kind: &str, text: &str) -> Element {
    element("mattext").with("texttype", kind).text(text).within(["material"])
}
