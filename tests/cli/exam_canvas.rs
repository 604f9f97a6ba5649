//! Reads a package back, and scores answers, by the rules of Canvas's importer and its Classic Quizzes.

use crate::support::{Course, assert_contains};
use roxmltree::{Document, Node};
use std::collections::BTreeMap;
use std::io::Read;

struct Package {
    files: BTreeMap<String, Vec<u8>>,
    notices: String,
    groups: Vec<Vec<Item>>,
}

#[derive(Debug)]
struct Item {
    id: String,
    kind: String,
    points: f64,
    text: String,
    feedback: String,
    /// Each blank's choices, with whether Canvas takes them for right.
    blanks: Vec<Vec<(String, bool)>>,
}

fn below<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |it| it.has_tag_name(name))
}

fn text_of(node: Node<'_, '_>, name: &str) -> String {
    below(node, name).next().unwrap().text().unwrap().to_owned()
}

fn read_item(item: Node<'_, '_>, points: f64) -> Item {
    let (kind, text) = (text_of(item, "fieldentry"), text_of(item, "mattext"));
    let is_scored = |id: Option<&str>| {
        below(item, "varequal").any(|it| it.text() == id && !it.parent().unwrap().has_tag_name("not"))
    };
    let blank = |response: Node<'_, '_>| {
        if let Some(name) = response.attribute("ident").unwrap().strip_prefix("response_") {
            assert_eq!(text.matches(&format!("[{name}]")).count(), 1);
            assert!(!name.contains('.'));
        }
        let is_right = |label: Node| kind.starts_with("fill_in") || is_scored(label.attribute("ident"));
        below(response, "response_label").map(|label| (text_of(label, "mattext"), is_right(label))).collect()
    };
    let blanks = below(item, "response_lid").map(blank).collect();
    let feedback = text_of(below(item, "itemfeedback").next().unwrap(), "mattext");
    Item { id: item.attribute("ident").unwrap().to_owned(), kind, points, text, feedback, blanks }
}

impl Item {
    fn score(&self, answers: &[&str]) -> f64 {
        let is_right = |choices: &[(String, bool)], answer: &str| {
            choices
                .iter()
                .any(|(text, is_right)| *is_right && text.to_lowercase() == answer.trim().to_lowercase())
        };
        if self.kind == "multiple_answers_question" {
            let earned: f64 =
                answers.iter().map(|it| if is_right(&self.blanks[0], it) { 1.0 } else { -1.0 }).sum();
            return self.points * earned.max(0.0) / self.blanks[0].iter().filter(|it| it.1).count() as f64;
        }
        assert_eq!(answers.len(), self.blanks.len(), "{self:?}");
        let right = self.blanks.iter().zip(answers).filter(|(choices, answer)| is_right(choices, answer));
        self.points * right.count() as f64 / answers.len() as f64
    }
}

fn package(course: &Course, language: &str) -> Package {
    let run = course.run(&["exam", "quiz.yaml", "--format", "canvas"]);
    let notices = run.stderr.clone();
    run.success();
    let zip =
        std::fs::File::open(course.path(&format!("output/exams/quiz/keys/{language}.canvas.zip"))).unwrap();
    let (mut zip, mut files) = (zip::ZipArchive::new(zip).unwrap(), BTreeMap::<String, Vec<u8>>::new());
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let content = files.entry(file.name().unwrap().to_string()).or_default();
        file.read_to_end(content).unwrap();
    }
    let [manifest, quiz] =
        ["imsmanifest.xml", "quiz.xml"].map(|name| String::from_utf8(files[name].clone()).unwrap());
    let [manifest, quiz] = [&manifest, &quiz].map(|xml| Document::parse(xml).unwrap());
    let mut listed =
        Vec::from_iter(below(manifest.root(), "file").map(|file| file.attribute("href").unwrap()));
    listed.push("imsmanifest.xml");
    listed.sort();
    assert_eq!(listed, Vec::from_iter(files.keys()));
    let group = |section| {
        assert_eq!(text_of(section, "selection_number"), "1");
        let points = text_of(section, "points_per_item").parse().unwrap();
        below(section, "item").map(|item| read_item(item, points)).collect()
    };
    let groups = below(quiz.root(), "section").skip(1).map(group).collect();
    Package { files, notices, groups }
}

fn export(exam: &str) -> Package {
    package(&Course::empty().with("quiz.yaml", exam), "en")
}

#[test]
#[ignore = "needs fonts"]
fn each_ask_of_a_fixed_tree_keeps_its_points_and_a_set_earns_right_minus_wrong() {
    let Package { groups, notices, .. } = export(
        "questions: [{tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]], ask: \
         [value, best_move, {what: pruned_leaves, points: 3}, evaluated_leaves, {what: bounds, points: 2}]}]",
    );
    let [value, best_move, pruned, read, bounds] = [0, 1, 2, 3, 4].map(|index| &groups[index][0]);
    assert_eq!([value.score(&[" 4.0"]), value.score(&["5"])], [1.0, 0.0]);
    assert_eq!(best_move.kind, "multiple_dropdowns_question");
    assert_eq!([best_move.score(&["A"]), best_move.score(&["B"])], [1.0, 0.0]);
    assert_eq!([pruned.score(&["B2", "B3", "C3"]), pruned.score(&["B2", "B3", "C2"])], [3.0, 1.0]);
    // With tick boxes, ticking every leaf would earn half.
    assert_eq!(read.score(&["a1,a2,a3,b1,c1,c2"]), 1.0);
    assert_eq!(read.score(&["A1, A2, A3, B1, B2, B3, C1, C2, C3"]), 0.0);
    assert_eq!([bounds.score(&["4", "=4", "<=2", "≤ 3"]), bounds.score(&["4", "4", "2", ">=3"])], [2.0, 1.0]);
    assert!(!notices.contains("Canvas"), "{notices}");
}

#[test]
#[ignore = "needs fonts"]
fn the_asks_of_a_random_tree_share_an_item_and_the_key_earns_full_marks_in_every_variant() {
    let exam = "variants: 20\nquestions: [{id: q, random: {branching: [3, 2, 2]}, ask: \
                [value, best_move, {what: pruned_leaves, points: 4}, principal_variation]}]";
    let course = Course::empty().with("quiz.yaml", exam);
    let Package { groups, notices, .. } = package(&course, "en");
    assert_eq!((groups.len(), groups[0].len()), (1, 20));
    let key = course.read("output/exams/quiz/keys/key.csv");
    for (item, row) in groups[0].iter().zip(csv::Reader::from_reader(key.as_bytes()).records()) {
        let row = row.unwrap();
        let cells = Vec::from_iter(row.iter().map(|cell| cell.split(" or ").next().unwrap()));
        assert_eq!(item.score(&cells[cells.len() - 4..]), 7.0, "{row:?} {item:?}");
        assert_eq!(item.score(&[""; 4]), 0.0);
    }
    assert_contains(&notices, &["notice", "`q.pruned_leaves` is worth 1.75 and not 4"]);
}

#[test]
#[ignore = "needs fonts"]
fn a_range_and_a_fraction_are_typed_as_people_write_them() {
    let Package { groups, .. } = export(
        "questions:\n- {tree: [[4], [0, 9]], unknown: B1, ask: [{what: x_prunes, node: B2}]}\n- {tree: [7/3, 1], ask: [value]}",
    );
    for (group, right, wrong) in
        [(0, ["x <= 4", "x≤4", "X<=4"], ["x < 4", "-"]), (1, ["7/3", "2.33", "2.333"], ["2.3", "7"])]
    {
        assert_eq!(right.map(|it| groups[group][0].score(&[it])), [1.0; 3]);
        assert_eq!(wrong.map(|it| groups[group][0].score(&[it])), [0.0; 2]);
    }
}

#[test]
#[ignore = "needs fonts"]
fn a_figure_is_a_png_file_and_no_file_shows_the_solution() {
    let exam = "languages: [fa]\nquestions: [{tree: [[4, 5], [2, 9]], ask: [pruned_leaves]}]";
    let Package { groups, files, .. } = package(&Course::empty().with("quiz.yaml", exam), "fa");
    let (item, images) =
        (&groups[0][0], Vec::from_iter(files.iter().filter(|it| it.0.starts_with("images/"))));
    assert_eq!(images.len(), 1);
    assert!(images[0].1.starts_with(b"\x89PNG"));
    assert_contains(&item.text, &[&format!("src=\"{}\"", images[0].0), "dir=\"rtl\"", "B2 = ۹"]);
    assert!(item.feedback.contains("B2") && !item.feedback.contains("<img") && !item.text.contains("<svg"));
}

const AUTHORED: &str = "questions:
  - id: pick
    text: '![A dot](dot.png) ]]> <b>'
    ask: [{what: choice, text: Which?, options: [{text: One, right: true}, {text: Two, right: false}]}]
  - {id: why, text: Why?, answer: Because., points: 2.5}
";

fn authored(more: &str) -> Package {
    let course = Course::empty().with("quiz.yaml", format!("{more}\n{AUTHORED}"));
    std::fs::write(course.path("dot.png"), include_bytes!("dot.png")).unwrap();
    package(&course, "en")
}

#[test]
fn an_open_question_is_an_essay_and_an_author_s_image_a_file() {
    let Package { groups, files, .. } = authored("");
    let (image, content) = files.iter().find(|it| it.0.starts_with("images/")).unwrap();
    assert_eq!(content, include_bytes!("dot.png"));
    assert_contains(&groups[0][0].text, &[&format!("src=\"{image}\"")]);
    let essay = &groups[1][0];
    assert_eq!((essay.kind.as_str(), essay.points), ("essay_question", 2.5));
    assert!(essay.feedback.contains("Because.") && !essay.text.contains("Because."));
}

#[test]
fn the_same_exam_gives_the_same_package_and_a_remarked_one_has_new_ids() {
    let (first, remarked) = (authored(""), authored("marking: {void: [pick], points: {why.answer: 4}}"));
    assert_eq!(first.files, authored("").files);
    assert_eq!((remarked.groups.len(), remarked.groups[0][0].points), (1, 4.0));
    assert!(first.groups.iter().flatten().all(|item| item.id != remarked.groups[0][0].id));
}
