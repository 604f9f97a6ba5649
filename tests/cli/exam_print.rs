//! What `exam` does around printing. `tests/browser/papers.test.js` measures real PDFs.

use crate::support::{Course, assert_contains};

const CLASS: &str = "\
languages: [en, fa]
roster: students.csv
questions: [{id: q, random: {branching: [2, 2, 2, 2]}, ask: [node_values]}]
";

fn class() -> Course {
    Course::new("en, fa")
        .with("exercises/quiz.yaml", CLASS)
        .with("exercises/students.csv", "id,language\n007,en\n008,fa\n")
}

/// Runs `exam --format pdf` with a shell script in the browser's place, whose `$pdf` is the file to write.
#[cfg(unix)]
fn print_with(course: &Course, script: &str, more: &[&str]) -> crate::support::Run {
    use std::os::unix::fs::PermissionsExt;
    let browser = course.path("browser");
    let find_pdf = "for argument; do case $argument in --print-to-pdf=*) pdf=${argument#*=};; esac; done";
    course.write("browser", format!("#!/bin/sh\n{find_pdf}\n{script}\n"));
    std::fs::set_permissions(&browser, std::fs::Permissions::from_mode(0o755)).unwrap();
    course.write("home/.profile", "");
    let mut command = course.command(&[&["exam", "exercises/quiz.yaml", "--format", "pdf"], more].concat());
    command
        .env("PLYBOOK_BROWSER", browser)
        .env("PLYBOOK_BROWSER_SECONDS", "2")
        .env("HOME", course.path("home"));
    command.output().unwrap().into()
}

#[cfg(unix)]
const PRINTS: &str = "echo %%EOF > \"$pdf\"";

#[cfg(unix)]
#[test]
fn one_late_student_is_printed_alone_and_an_outdated_pdf_is_named() {
    let course = class();
    print_with(&course, PRINTS, &[]).success();
    let before = course.files("output/exams/quiz");
    course.write("exercises/students.csv", course.read("exercises/students.csv") + "009,en\n");
    print_with(&course, PRINTS, &["--only", "009"]).success();

    let mut added = course.files("output/exams/quiz");
    for (path, content) in before {
        assert_eq!(added.remove(&path), Some(content), "{path}");
    }
    let expected = ["keys/en/009.html", "keys/en/009.pdf", "papers/en/009.html", "papers/en/009.pdf"];
    assert_eq!(added.keys().collect::<Vec<_>>(), expected);

    let alone = course.read("output/exams/quiz/papers/en/009.html");
    let report = course.run(&["build"]).success();
    assert_contains(
        &report,
        &["Removed output/exams/quiz/papers/en.pdf", "Removed output/exams/quiz/keys/en.pdf"],
    );
    assert_eq!(report.matches("Removed").count(), 2);
    assert_eq!(course.read("output/exams/quiz/papers/en/009.html"), alone);
    assert!(course.path("output/exams/quiz/papers/en/009.pdf").exists());
}

#[test]
fn only_needs_a_variant_of_the_exam() {
    class().run(&["exam", "exercises/quiz.yaml", "--only", "7"]).refusal(&["no variant `7`", "roster"]);
}

#[cfg(unix)]
#[test]
fn a_browser_that_hangs_is_stopped() {
    let course = Course::new("en").with("exercises/quiz.yaml", "questions: [{tree: [1, 2], ask: [value]}]");
    print_with(&course, "exec sleep 600", &[]).refusal(&["stopped after 2 s", "PLYBOOK_BROWSER_SECONDS"]);
    assert!(course.path("output/exams/quiz/papers/en.html").exists());
}

#[cfg(unix)]
#[test]
fn a_browser_that_sees_only_the_visible_part_of_home_prints_there() {
    let course = class();
    print_with(&course, &format!("case $pdf in \"$HOME\"/[!.]*) {PRINTS};; esac"), &[]).success();
    assert!(course.path("output/exams/quiz/keys/fa.pdf").exists());
    assert_eq!(course.files("home").len(), 1);
}

#[test]
fn a_marker_can_have_every_key_in_one_language() {
    let course = class().with("exercises/quiz.yaml", format!("{CLASS}key_language: en"));
    course.run(&["build"]).success();
    let pages = |folder| course.files(&format!("output/exams/quiz/{folder}")).into_keys().collect::<Vec<_>>();
    assert_eq!(pages("keys/en"), ["007.html", "008.html"]);
    assert_eq!(
        [pages("papers/en"), pages("papers/fa"), pages("keys/fa")],
        [["007.html"], ["008.html"], ["008.html"]]
    );
    course.run(&["exam", "exercises/quiz.yaml", "--format", "latex"]).success();
    let key = |language| course.read(&format!("output/exams/quiz/keys/{language}.latex/008/key.tex"));
    assert_contains(&key("en"), &["Answer key", "Variant 008", "= pdflatex"]);
    assert_contains(&key("fa"), &["= lualatex"]);
    assert_eq!(pages("papers/en.latex"), ["007/paper.tex", "007/question-1.tex"]);
    course.write("exercises/quiz.yaml", format!("{CLASS}key_language: de"));
    course.run(&["check"]).refusal(&["one of the exam's languages"]);
}

#[test]
fn a_paper_that_cannot_be_read_or_answered_gets_a_notice_and_no_pdf() {
    let estimated = "tree: [{estimate: 1, children: [1, 2]}, {estimate: 2, children: [3, 4]}]";
    for (question, words) in [
        (format!("tree: [{{id: {}, value: 1}}, 2]", "W".repeat(200)), "can't be printed with text of 7 pt"),
        (format!("{estimated}, beam: 1, hide: [estimates]"), "`beam` ranks by estimate"),
        (format!("{estimated}, order: estimate, hide: [estimates]"), "`order: estimate` ranks by estimate"),
        (format!("{estimated}, shapes: circles, hide: [levels, legend]"), "which circles are MAX's"),
    ] {
        let course = Course::new("en")
            .with("exercises/quiz.yaml", format!("questions: [{{{question}, ask: [value]}}]"));
        course.run(&["exam", "exercises/quiz.yaml", "--format", "pdf"]).refusal(&[
            "error:",
            "quiz.yaml:1",
            words,
        ]);
        assert!(!course.path("output").exists());
        let build = course.run(&["build", "--strict"]);
        assert_contains(&build.stderr, &["notice:", words]);
        build.success();
        assert!(course.path("output/exams/quiz/papers/en/1.html").exists());
    }
}

#[test]
fn a_key_gives_all_of_a_slip_and_skips_no_level_of_heading() {
    let leaves = "[[[[1, 2], [3, 4]], [[5, 6], [7, 8]]], [[[9, 10], [11, 12]], [[13, 14], [15, 16]]]]";
    let exam = format!(
        "questions: [{{tree: {leaves}, ask: [node_values, count.pruned]}}, {{tree: [1, 2], parts: [{{ask: [cuts]}}]}}]"
    );
    let course = Course::empty().with("quiz.yaml", exam);
    course.run(&["exam", "quiz.yaml"]).success();
    let key = course.read("output/exams/quiz/keys/en/1.html");
    // With the players swapped, each of the 15 inner nodes has another value.
    let swapped = key.lines().find(|line| line.contains("Swapped MAX and MIN")).unwrap();
    assert_eq!(swapped.matches(":\u{a0}").count(), 15);
    let levels: Vec<u32> = key.split("<h").filter_map(|rest| rest.chars().next()?.to_digit(10)).collect();
    assert_eq!(levels, [1, 2, 3, 2, 3, 4]);
}

#[test]
fn the_footnotes_of_two_questions_keep_apart() {
    let question =
        |note| format!("{{text: \"Solve it.[^a]\\n\\n[^a]: {note}\", tree: [1, 2], ask: [node_values]}}");
    let exam = format!("questions: [{}, {}]", question("First."), question("Second."));
    let course = Course::empty().with("quiz.yaml", exam);
    course.run(&["exam", "quiz.yaml"]).success();
    let paper = course.read("output/exams/quiz/papers/en/1.html");
    let after = |start| paper.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    let (links, notes): (Vec<_>, Vec<_>) = (after("<a href=\"#"), after("<li id=\""));
    assert_eq!((links.len(), &links), (2, &notes));
    assert_ne!(notes[0], notes[1]);
}

#[test]
fn the_arrows_of_a_line_of_play_point_the_way_that_it_is_read() {
    for (label, arrow) in [("left", " → "), ("چپ", " ← ")] {
        let tree = format!("[{{move: {label}, children: [1, 2]}}, [0, 3]]");
        let course = Course::empty()
            .with("quiz.yaml", format!("questions: [{{tree: {tree}, ask: [principal_variation]}}]"));
        course.run(&["exam", "quiz.yaml"]).success();
        assert_contains(&course.read("output/exams/quiz/keys/en/1.html"), &[arrow]);
    }
}

#[test]
fn no_solution_in_a_question_is_handed_out() {
    let text = "Kept.[^k]\n\n???+ solution\n    Secret.[^s]\n\n```solution\nSecret.\n```\n\n??? success \"Answer:\"\n    Secret.\n\n[^s]: Secret.\n\n[^k]: Noted.";
    let exam = format!("instructions: {text:?}\nquestions: [{{text: {text:?}, tree: [1, 2], ask: [value]}}]");
    let course = Course::empty().with("quiz.yaml", exam);
    course.run(&["exam", "quiz.yaml", "--format", "html,latex,moodle"]).success();
    for file in ["papers/en/1.html", "papers/en.latex/1/question-1.tex", "keys/en.moodle.xml"] {
        let written = course.read(&format!("output/exams/quiz/{file}"));
        assert_contains(&written, &["Kept.", "Noted."]);
        assert!(!written.contains("Secret"), "{file}");
    }
}

#[test]
fn a_callout_that_may_be_a_solution_is_printed_with_a_notice() {
    for (opening, is_noticed) in [
        ("??? tip 'Show the answer'", true),
        ("!!! success 'Solution'", true),
        ("!!! note 'Answer all parts'", false),
        ("??? tip 'A hint'", false),
    ] {
        let text = format!("{}\n    Kept.", opening.replace('\'', "\""));
        let course =
            Course::empty().with("quiz.yaml", format!("questions: [{{text: {text:?}, answer: Yes.}}]"));
        let run = course.run(&["exam", "quiz.yaml"]);
        assert_eq!(run.stderr.contains("is printed on the paper"), is_noticed, "{opening}");
        run.success();
        assert_contains(&course.read("output/exams/quiz/papers/en/1.html"), &["Kept."]);
    }
}

#[test]
fn a_course_s_own_page_template_gets_the_sheets_themselves() {
    let course = Course::new("en").with(
        "exercises/quiz.yaml",
        "variants: 3\nquestions: [{id: q, random: {branching: [2, 2]}, ask: [value]}]",
    );
    course.run(&["build"]).success();
    let built_in = course.files("output/exams");
    let template = include_str!("../../templates/exam/page.html");
    course.write("templates/exam/page.html", template);
    course.run(&["build"]).success();
    assert!(course.files("output/exams") == built_in);

    course.write(
        "templates/exam/page.html",
        template.replace("sheet_html | safe", "sheet_html | upper | safe"),
    );
    course.run(&["build"]).success();
    assert_eq!(course.read("output/exams/quiz/papers/en.html").matches("<H1>").count(), 3);
}
