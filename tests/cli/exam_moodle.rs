//! Reads an export back by the rules of Moodle's cloze importer.

use crate::support::{Course, assert_contains};
use base64::Engine;

#[derive(Debug)]
struct Field {
    weight: u32,
    kind: String,
    right: Vec<String>,
    offered: usize,
    /// What each wrong choice adds to the score, in percent.
    wrong: Vec<i32>,
}

fn export(exam: &str) -> String {
    let course = Course::empty().with("quiz.yaml", exam);
    course.run(&["exam", "quiz.yaml", "--format", "moodle"]).success();
    course.read("output/exams/quiz/keys/en.moodle.xml")
}

/// The fields of the first cloze question, after the checks that the importer makes.
fn fields(question: &str) -> Vec<Field> {
    fields_in(&format!("questions: [{{{question}}}]"))
}

fn fields_in(exam: &str) -> Vec<Field> {
    let xml = export(exam);
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cloze = document.descendants().find(|node| node.attribute("type") == Some("cloze")).unwrap();
    let text = cloze
        .children()
        .find(|node| node.has_tag_name("questiontext"))
        .unwrap()
        .first_element_child()
        .unwrap();
    let read = |rest: &str| {
        let [weight, kind, body] = rest.split_once('}').unwrap().0.splitn(3, ':').collect::<Vec<_>>()[..]
        else {
            panic!("{rest}")
        };
        let body = body.replace("&lt;", "<").replace("&gt;", ">");
        assert!(!body.contains(['#', '\\', '&']), "{body}");
        let right: Vec<String> =
            body.split('~').filter_map(|choice| choice.strip_prefix('=')).map(String::from).collect();
        let offered = body.split('~').count();
        assert!(!right.is_empty() && offered >= 2, "{body}");
        let wrong =
            body.split('~').filter_map(|choice| choice.strip_prefix('%')?.split('%').next()?.parse().ok());
        Field {
            weight: weight.parse().unwrap(),
            kind: kind.to_owned(),
            right,
            offered,
            wrong: wrong.collect(),
        }
    };
    text.text().unwrap().split('{').skip(1).map(read).collect()
}

fn right(fields: &[Field]) -> Vec<String> {
    fields.iter().map(|field| field.right.join("|")).collect()
}

#[test]
fn zero_negatives_and_fractions_are_numbers_that_moodle_reads() {
    for (tree, expected) in [("[0, -1]", "0:0"), ("[-3, -4]", "-3:0"), ("[0.25, 0]", "0.25:0")] {
        let fields = fields(&format!("tree: {tree}, ask: [value]"));
        assert_eq!((fields[0].kind.as_str(), right(&fields)), ("NUMERICAL", vec![expected.to_owned()]));
    }
    assert_eq!(right(&fields("tree: [inf, 1], ask: [value]")), ["inf|+inf|∞|+∞"]);
}

impl Field {
    /// Tells whether Moodle would take this for right.
    fn accepts(&self, typed: &str) -> bool {
        self.right.iter().any(|right| match right.split_once(':') {
            None => right == typed,
            Some((number, tolerance)) => {
                let [typed, number, tolerance] =
                    [typed, number, tolerance].map(|it| it.parse::<f64>().unwrap());
                (typed - number).abs() <= tolerance + 1e-14
            }
        })
    }
}

#[test]
fn both_kinds_of_box_take_the_decimals_that_the_shared_table_calls_right() {
    let cases: serde_json::Value = serde_json::from_str(include_str!("../marking/numbers.json")).unwrap();
    let is_short_decimal =
        |typed: &&str| typed.len() < 9 && typed.chars().all(|c| c.is_ascii_digit() || ".-".contains(c));
    for case in cases["match"].as_array().unwrap() {
        let answer = case["answer"].as_str().unwrap();
        if answer.starts_with(['<', 'i']) {
            continue;
        }
        let typed = |list: &str| {
            case[list].as_array().unwrap().iter().filter_map(|it| it.as_str()).filter(is_short_decimal)
        };
        // An infinite leaf makes the box one that Moodle compares as text.
        let [number, text] =
            ["-9", "-inf"].map(|other| fields(&format!("tree: [{answer}, {other}], ask: [value]")).remove(0));
        assert_eq!([number.kind.as_str(), &text.kind], ["NUMERICAL", "SHORTANSWER"]);
        for right in typed("right") {
            assert!(number.accepts(right), "{right} for {answer}: {number:?}");
            let is_padded = right.split_once('.').is_some_and(|(_, it)| it.len() > 2 && it.ends_with('0'))
                || right == "-0";
            assert!(is_padded || text.accepts(right), "{right} for {answer}: {text:?}");
        }
        for wrong in typed("wrong") {
            assert!(!number.accepts(wrong) && !text.accepts(wrong), "{wrong} for {answer}");
        }
    }
}

#[test]
fn a_box_that_is_compared_as_text_takes_a_fraction_too() {
    assert!(fields("tree: [1.5, -inf], ask: [value]")[0].accepts("3/2"));
}

#[test]
fn ticking_every_leaf_as_read_earns_nothing() {
    let read = fields("tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]], ask: [evaluated_leaves]").remove(0);
    // Moodle shares 100 among the right ticks. The last wrong choice is "none".
    assert_eq!((read.right.len(), read.wrong), (6, vec![-34; 4]));
}

#[test]
fn choices_mark_every_right_answer_and_offer_none() {
    let tied = fields("tree: [[4, 5], [6, 4]], ask: [best_move, principal_variation, pruned_leaves, cuts]");
    assert_eq!(right(&tied), ["A|B", "A → A1", "none", "none"]);
    let cut = fields("tree: [[4, 5], [2, 9]], ask: [best_move, principal_variation, pruned_leaves, cuts]");
    assert_eq!(right(&cut), ["A", "A → A1", "B2", "B2"]);
    assert!(tied.iter().zip(&cut).all(|(one, other)| one.offered == other.offered));
    let x = fields("tree: [[4], [0, 9]], unknown: B1, ask: [{what: x_prunes, node: B2}]");
    assert_eq!(right(&x), ["x ＜ 4|x = 4"]);
}

#[test]
fn an_ask_for_each_node_shares_its_points_among_its_fields() {
    let fields =
        fields("tree: [[4, 5], [2, 9]], ask: [{what: value, points: 0.5}, {what: bounds, points: 2}]");
    let first_spellings: Vec<&str> = fields.iter().map(|field| field.right[0].as_str()).collect();
    assert_eq!(first_spellings, ["4:0", "4", "4", "<=2"]);
    assert_eq!(fields.iter().map(|field| field.weight).collect::<Vec<_>>(), [3, 4, 4, 4]);
    assert!(fields[3].accepts("≤ 2") && !fields[3].accepts("2"));
}

#[test]
fn an_authors_text_never_becomes_a_field() {
    let fields =
        fields("text: 'Type {1:NUMERICAL:=5} ]]>', tree: [{id: '=a~b#}', value: 1}, 2], ask: [best_move]");
    assert_eq!((right(&fields), fields[0].offered), (vec!["B".to_owned()], 3));
}

#[test]
fn each_question_is_a_category_with_its_figures_attached() {
    let xml = export(
        "variants: 2\nquestions: [{id: a/b, random: {branching: [2, 2]}, ask: [value]}, {id: why, text: Why?, answer: Because.}]",
    );
    let document = roxmltree::Document::parse(&xml).unwrap();
    let kinds: Vec<&str> =
        document.root_element().children().filter_map(|node| node.attribute("type")).collect();
    assert_eq!(kinds, ["category", "cloze", "cloze", "category", "essay"]);
    let file = document.descendants().find(|node| node.has_tag_name("file")).unwrap();
    let address = format!("@@PLUGINFILE@@/{}", file.attribute("name").unwrap());
    assert_contains(&xml, &["$course$/top/quiz (en, ", ")/a//b", &address, "Because."]);
    let svg =
        String::from_utf8(base64::engine::general_purpose::STANDARD.decode(file.text().unwrap()).unwrap())
            .unwrap();
    assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
}

/// The HTML in each element of this name.
fn texts(xml: &str, name: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name(name));
    elements.map(|node| node.first_element_child().unwrap().text().unwrap().to_owned()).collect()
}

#[test]
fn any_correction_goes_into_a_category_of_its_own() {
    const EXAM: &str = "questions: [{id: q, text: Serch., tree: [1, 2], ask: [value, best_move]}]";
    let corrected = [
        EXAM.replace("Serch", "Search"),
        EXAM.replace("[1, 2]", "[1, 3]"),
        format!("{EXAM}\nmarking: {{points: {{q.value: 2}}}}"),
    ];
    let category = |exam: &str| texts(&export(exam), "category");
    assert_eq!(category(EXAM), category(EXAM));
    corrected.iter().for_each(|exam| assert_ne!(category(exam), category(EXAM), "{exam}"));
}

#[test]
fn no_text_or_choice_becomes_an_emoticon() {
    let xml = export(
        "questions: [{text: 'Use h(n) :)', tree: [{move: n, value: 1}, {move: y, value: 2}], ask: [best_move]}]",
    );
    assert!(["(n)", "(y)", ":)"].iter().all(|emoticon| !xml.contains(emoticon)), "{xml}");
    assert_contains(&texts(&xml, "questiontext")[0], &["h&#40;n&#41;", "A (\u{2060}n)"]);
}

#[test]
fn a_figure_s_alt_text_holds_the_tree_or_the_board() {
    let xml = export(
        "questions:\n- {tree: [[4, 5], [2, 9]], ask: [value]}\n\
         - {game: tic-tac-toe, board: [XOX, XOO, ...], view: board, ask: [value]}",
    );
    let questions = texts(&xml, "questiontext");
    assert_contains(&questions[0], &["B1 = 2; B2 = 9.\""]);
    assert_contains(&questions[1], &["alt=\"Position: XOX / XOO / ...\""]);
}

#[test]
fn the_worked_answer_is_the_feedback() {
    let xml = export("questions: [{tree: [[4, 5], [2, 9]], ask: [pruned_leaves]}]");
    let feedback = &texts(&xml, "generalfeedback")[0];
    assert_contains(feedback, &["never read<br><strong>B2</strong>", "<li>", "B2 = 9 &#40;never read"]);
    let picture = feedback.split("@@PLUGINFILE@@/").nth(1).unwrap().split('"').next().unwrap();
    let (question, feedback) = xml.split_once("<generalfeedback").unwrap();
    assert!(!question.contains(picture) && feedback.contains(&format!("<file name=\"{picture}\"")));
}

#[test]
fn a_question_names_its_variant_but_shows_no_student_s_id() {
    const QUESTIONS: &str = "questions: [{id: q, random: {branching: [2, 2]}, ask: [value]}]";
    assert_contains(
        &texts(&export(&format!("variants: 2\n{QUESTIONS}")), "questiontext")[1],
        &["Variant 2 ·"],
    );
    let course = Course::empty()
        .with("quiz.yaml", format!("roster: class.csv\n{QUESTIONS}"))
        .with("class.csv", "id,name\nada77,Ada\nbob88,Bob\n");
    course.run(&["exam", "quiz.yaml", "--format", "moodle"]).success();
    let xml = course.read("output/exams/quiz/keys/en.moodle.xml");
    assert_contains(&texts(&xml, "name")[1], &["q bob88"]);
    assert_contains(&texts(&xml, "questiontext")[1], &["Variant #2 ·"]);
    assert_eq!(xml.matches("bob88").count(), 1);
}

const MARKED: &str =
    "questions: [{id: q, tree: [[4, 5], [2, 9, 8]], ask: [value, best_move, pruned_leaves]}]";

#[test]
fn marking_voids_reweights_and_takes_away_partial_credit() {
    let marking = "marking: {partial: false, void: [q.best_move], points: {q.value: 3}}";
    let fields = fields_in(&format!("{MARKED}\n{marking}"));
    let kinds: Vec<_> = fields.iter().map(|field| (field.kind.as_str(), field.weight)).collect();
    assert_eq!(kinds, [("NUMERICAL", 3), ("SHORTANSWER", 1)]);
    assert!(fields[1].accepts("B2, B3") && !fields[1].accepts("B2"));
}

#[test]
fn an_export_goes_once_the_marking_has_changed() {
    let course = Course::empty().with("quiz.yaml", MARKED);
    course.run(&["exam", "quiz.yaml", "--format", "moodle"]).success();
    course.write("quiz.yaml", format!("{MARKED}\nmarking: {{void: [q.value]}}"));
    assert_contains(&course.run(&["exam", "quiz.yaml"]).success(), &["Removed", "en.moodle.xml"]);
}
