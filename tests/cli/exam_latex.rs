//! `plybook exam --format latex`. The ignored tests need the Noto fonts, Poppler and TeX, and CI runs them.

use crate::support::{Course, assert_contains};
use std::collections::HashMap;

const QUIZ: &str = "\
variants: 2
questions:
  - {tree: [[8, 3, 12], [2, 14, 5]], ask: [value, pruned_leaves, bounds]}
  - {text: Why?, answer: 'Because of zebras. ![](dot.png)'}
";
const OUTPUT: &str = "output/exams/quiz";

fn with_exam(course: Course, yaml: &str) -> Course {
    course.with("exercises/quiz.yaml", yaml).with("exercises/dot.png", include_bytes!("dot.png"))
}

fn exported(yaml: &str) -> Course {
    let course = with_exam(Course::new("en"), yaml);
    course.run(&["exam", "exercises/quiz.yaml", "--format", "latex"]).success();
    course
}

fn names(course: &Course, folder: &str) -> Vec<String> {
    course.files(&format!("{OUTPUT}/{folder}")).into_keys().collect()
}

/// Returns all the text of a folder of LaTeX.
fn source(course: &Course, folder: &str) -> String {
    course.files(&format!("{OUTPUT}/{folder}")).values().map(|bytes| String::from_utf8_lossy(bytes)).collect()
}

#[test]
fn each_question_is_a_file_that_stands_alone() {
    let course = exported(QUIZ);
    assert_eq!(names(&course, "papers/en.latex/2"), ["paper.tex", "question-1.tex", "question-2.tex"]);
    let question = course.read(&format!("{OUTPUT}/papers/en.latex/2/question-1.tex"));
    assert_contains(
        &question,
        &["pdflatex", r"%   \usepackage{tikz}", "Variant 2", "fail-soft", "Value of the root"],
    );
    for name in question.split(r"\ply").skip(1).filter_map(|rest| rest.split(['{', '[', '}', '\\']).next()) {
        assert_contains(&question, &[&format!(r"\providecommand\ply{name}")]);
    }
    assert!(!question.contains(r"\documentclass") && !question.contains("\n\\usepackage"));
}

#[test]
fn answers_and_their_images_are_only_in_the_keys() {
    let course = exported(QUIZ);
    let (paper, key) = (source(&course, "papers/en.latex/1"), source(&course, "keys/en.latex/1"));
    for answer in ["zebras", "{24mm}{3}", "{B2, B3}", r"{$\le$ 2}", "Swapped", "ply cut", "Answer key", "PNG"]
    {
        assert!(key.contains(answer) && !paper.contains(answer), "{answer}");
    }
}

#[test]
fn papers_with_other_answers_differ_only_in_their_leaves() {
    let without_digits = |tree: &str| {
        let course =
            exported(&format!("questions: [{{tree: {tree}, ask: [cuts, pruned_leaves, windows_out]}}]"));
        let question = course.read(&format!("{OUTPUT}/papers/en.latex/1/question-1.tex"));
        let lines = question.lines().filter(|line| !line.contains("Fingerprint"));
        lines.collect::<String>().replace(|c: char| c.is_ascii_digit(), "0")
    };
    assert_eq!(without_digits("[[8, 7], [2, 9]]"), without_digits("[[1, 2], [8, 9]]"));
}

#[test]
fn an_image_in_a_closed_solution_stays_out_of_the_papers() {
    let course = exported("questions: [{text: \"```solution\\n![](dot.png)\\n```\", answer: Yes.}]");
    assert_eq!(names(&course, "papers/en.latex/1"), ["paper.tex", "question-1.tex"]);
}

#[test]
fn a_name_stays_text_and_chooses_the_engine() {
    let course = with_exam(Course::new("en"), &QUIZ.replace("variants: 2", "roster: class.csv"))
        .with("exercises/class.csv", "id,name\n1,\\input{key} 5%\n2,山田\n");
    course.run(&["exam", "exercises/quiz.yaml", "--format", "latex", "--paper", "letter"]).success();
    let paper = |id: &str| course.read(&format!("{OUTPUT}/papers/en.latex/{id}/paper.tex"));
    assert_contains(&paper("1"), &[r"\textbackslash{}input\{key\} 5\%", "= pdflatex", "letterpaper"]);
    assert_contains(&paper("2"), &["山田", "= lualatex", "Noto Sans CJK"]);
}

#[test]
fn a_build_keeps_the_latex_while_it_matches_the_papers() {
    let course = exported(QUIZ).with("content/lessons/01.md", "# One\n");
    course.run(&["build"]).success();
    assert_eq!(names(&course, "papers/en.latex").len(), 6);
    course.write("exercises/quiz.yaml", QUIZ.replace("zebras", "horses"));
    course.run(&["build"]).success();
    assert_eq!((names(&course, "papers/en.latex").len(), names(&course, "keys/en.latex").len()), (0, 0));
}

#[test]
fn only_writes_one_students_folders() {
    let course = with_exam(Course::new("en"), QUIZ);
    course.run(&["exam", "exercises/quiz.yaml", "--format", "latex", "--only", "2"]).success();
    assert_eq!(names(&course, "papers/en.latex"), ["2/paper.tex", "2/question-1.tex", "2/question-2.tex"]);
}

#[test]
fn what_latex_cannot_set_is_refused_and_nothing_is_written() {
    for (question, words) in [
        ("text: '![](a.svg)', answer: Yes.", ["quiz.yaml:1:", "PNG or a JPEG"]),
        ("text: Why?, answer: '<div>So.</div>'", ["quiz.yaml:1:", "write it in Markdown"]),
        (
            "tree: [[1, 2]], shapes: circles, hide: [levels, legend], ask: [value]",
            ["quiz.yaml:1:", "can't be answered"],
        ),
    ] {
        let course = with_exam(Course::new("en"), &format!("questions: [{{{question}}}]"))
            .with("exercises/a.svg", "<svg/>");
        course.run(&["exam", "exercises/quiz.yaml", "--format", "latex"]).refusal(&words);
        assert!(course.files("output").is_empty());
    }
}

/// Compiles a document twice in its folder, checks its log, and returns its pages.
fn typeset(course: &Course, folder: &str, stem: &str, engine: &str) -> Vec<String> {
    for _ in 0..2 {
        course.tool(folder, engine, &["-interaction=nonstopmode", "-halt-on-error", stem]);
    }
    let log = String::from_utf8_lossy(&course.files(folder)[&format!("{stem}.log")]).into_owned();
    for fault in ["Overfull", "Missing character", "plybook Warning", "undefined references"] {
        assert!(!log.contains(fault), "{folder}: {fault}\n{log}");
    }
    course.pdf_pages(&format!("{folder}/{stem}.pdf"))
}

/// Returns the text that is under 7 pt. The comma with which pdflatex builds an `ș` is no text.
fn small_text(course: &Course, pdf: &str) -> Vec<String> {
    let xml = course.tool("", "pdftohtml", &["-xml", "-stdout", "-i", "-zoom", "3", pdf]);
    let number = |line: &str, name: &str| {
        line.split_once(&format!(" {name}=\""))?.1.split('"').next()?.parse::<u32>().ok()
    };
    let sizes: HashMap<u32, u32> =
        xml.lines().filter_map(|line| number(line, "id").zip(number(line, "size"))).collect();
    let is_small = |line: &&str| number(line, "font").is_some_and(|font| sizes[&font] < 7 * 3);
    xml.lines().filter(is_small).filter(|line| !line.ends_with(">,</text>")).map(str::to_owned).collect()
}

/// Compiles a paper or a key with the engine that it names, and checks its smallest text and every side.
fn typeset_whole(course: &Course, folder: &str, stem: &str) -> Vec<String> {
    let latex = course.read(&format!("{folder}/{stem}.tex"));
    let engine = latex.lines().next().unwrap().rsplit(' ').next().unwrap();
    let pages = typeset(course, folder, stem, engine);
    assert_eq!(small_text(course, &format!("{folder}/{stem}.pdf")), [""; 0], "{folder}");
    let exam = folder.rsplitn(4, '/').last().unwrap();
    let key: serde_json::Value =
        serde_json::from_str(&course.read(&format!("{exam}/keys/key.json"))).unwrap();
    assert_eq!(pages.len() % 2, 0, "{folder}");
    for (page, number) in pages.iter().zip(1..) {
        assert_contains(page, &[key["fingerprint"].as_str().unwrap()]);
        let count = format!("{number}/{}", pages.len());
        assert!(folder.contains("/fa.") || page.replace(' ', "").contains(&count), "{folder}: {page}");
    }
    pages
}

#[test]
#[ignore = "needs fonts, TeX and Poppler"]
fn the_bundled_midterm_compiles_in_every_language() {
    let course = Course::copy_of("", &["content", "exercises"]);
    course.run(&["exam", "exercises/midterm.yaml", "--format", "latex"]).success();
    for (language, engine, word) in [
        ("en", "pdflatex", "Question"),
        ("nb", "pdflatex", "Oppgave"),
        ("ro", "pdflatex", "Subiectul"),
        ("ko", "lualatex", "문제"),
        ("ja", "lualatex", "問"),
        ("fa", "lualatex", "۳"),
    ] {
        for (side, stem) in [("papers", "paper"), ("keys", "key")] {
            let folder = format!("output/exams/midterm/{side}/{language}.latex/1");
            assert_contains(&course.read(&format!("{folder}/{stem}.tex")), &[engine]);
            assert_contains(&typeset_whole(&course, &folder, stem).concat(), &[word]);
        }
    }
}

#[test]
#[ignore = "needs TeX and Poppler"]
fn all_of_markdown_compiles_and_its_text_stays_text() {
    let course = exported(include_str!("every-mark.yaml"));
    let paper = typeset_whole(&course, &format!("{OUTPUT}/papers/en.latex/1"), "paper").concat();
    assert_contains(&paper, &[r"\input{key} 5% & #1", r"\end{verbatim}", "A footnote", "50% & more"]);
    let key = typeset_whole(&course, &format!("{OUTPUT}/keys/en.latex/1"), "key").concat();
    assert!(key.contains("forty-two") && !paper.contains("forty-two"));
}

#[test]
#[ignore = "needs TeX and Poppler"]
fn questions_go_into_other_classes_with_only_the_packages_that_they_name() {
    let course = exported(include_str!("every-mark.yaml"));
    let folder = format!("{OUTPUT}/papers/en.latex/1");
    let restyle = r"\newcommand\plyquestion[3]{\question[#3]}";
    for (class, number, start, end, heading) in [
        ("article", 1, "", "", "Question 1"),
        ("article", 2, "", "", "Question 2"),
        ("exam", 1, &format!(r"{restyle}\begin{{questions}}"), r"\end{questions}", "1. (1 point)"),
        ("exam", 2, r"\begin{questions}\question", r"\end{questions}", "Question 2"),
    ] {
        let question = course.read(&format!("{folder}/question-{number}.tex"));
        let packages: String = question.lines().filter_map(|line| line.strip_prefix("%   ")).collect();
        course.write(
            &format!("{folder}/own.tex"),
            format!(r"\documentclass[11pt]{{{class}}}{packages}\begin{{document}}{start}\input{{question-{number}}}{end}\end{{document}}"),
        );
        assert_contains(&typeset(&course, &folder, "own", "pdflatex").concat(), &[heading, "Variant 1"]);
    }
}

#[test]
#[ignore = "needs TeX and Poppler"]
fn a_tall_question_repeats_its_tree_on_each_side_that_has_its_boxes() {
    let course = exported(
        "questions:
  - {id: a, random: {branching: [3, 2, 4]}, ask: [value]}
  - {id: b, random: {branching: [2, 2, 2, 2]}, ask: [windows_in, windows_out, bounds, node_values, cuts]}",
    );
    let pages = typeset_whole(&course, &format!("{OUTPUT}/papers/en.latex/1"), "paper");
    assert_contains(&pages[0], &["Question 1", "A1.1"]);
    let tall: Vec<&String> = pages.iter().filter(|page| page.contains("Question 2")).collect();
    assert!(tall.len() > 1 && tall.iter().all(|page| page.matches("B2.2.2").count() == 1), "{tall:?}");
}

#[test]
#[ignore = "needs fonts, TeX and Poppler"]
fn wide_formulas_and_tables_stay_legible_and_formulas_have_the_languages_digits() {
    let cells = |each: fn(usize) -> String| (0..30).map(each).collect::<Vec<_>>().join("|");
    let table = [cells(|_| "x".into()), cells(|_| "-".into()), cells(|it| format!("cell{it}x"))].join("\n");
    let text = format!("$$\\max\\left({}\\hspace{{2em}}9\\right)$$\n\n{table}", "777, ".repeat(60));
    for (language, number) in [("en", "777"), ("fa", "۷۷۷")] {
        let course =
            with_exam(Course::new(language), &format!("questions: [{{text: {text:?}, answer: So.}}]"));
        course.run(&["exam", "exercises/quiz.yaml", "--format", "latex"]).success();
        let paper = typeset_whole(&course, &format!("{OUTPUT}/papers/{language}.latex/1"), "paper").concat();
        assert_eq!(paper.matches(number).count(), 60, "{paper}");
        assert!((0..30).all(|it| paper.contains(&format!("cell{it}x"))), "{paper}");
    }
}
