//! Runs the manual's examples. A code block is a file where the text before it ends in "`PATH`:".

use crate::support::{Course, Run, assert_contains, files_under, repository};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::fs;

#[allow(dead_code, reason = "its `main` is for the command line")]
#[path = "../../examples/manual.rs"]
mod manual_course;

pub struct Example {
    pub language: String,
    pub code: String,
    pub file: Option<String>,
}

fn page(name: &str) -> String {
    fs::read_to_string(repository(&format!("docs/{name}"))).unwrap().replace("\r\n", "\n")
}

pub fn examples(name: &str) -> Vec<Example> {
    let text = page(name);
    let mut events = Parser::new(&text).into_offset_iter();
    let mut examples = Vec::new();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else { continue };
        let mut code = String::new();
        while let Some((Event::Text(line), _)) = events.next() {
            code += &line;
        }
        let named =
            text[..range.start].trim_end().strip_suffix("`:").and_then(|text| text.rsplit('`').next());
        let file = named.filter(|name| name.contains('/')).map(str::to_owned);
        examples.push(Example { language: language.split(' ').next().unwrap().to_owned(), code, file });
    }
    assert!(!examples.is_empty(), "{name}");
    examples
}

/// The cells of every table's rows, without their backticks.
fn table_rows(name: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row, mut cell) = (Vec::new(), Vec::new(), String::new());
    for event in Parser::new_ext(&page(name), Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::Text(text) | Event::Code(text) => cell += &text,
            Event::End(TagEnd::TableCell) => row.push(cell.clone()),
            Event::End(TagEnd::TableRow | TagEnd::TableHead) => rows.push(std::mem::take(&mut row)),
            _ => {}
        }
    }
    rows
}

/// Replaces a file's `-` line by its `+` line.
fn patched(text: &str, diff: &str) -> String {
    let [old, new] = ['-', '+'].map(|sign| diff.lines().find_map(|line| line.strip_prefix(sign)).unwrap());
    assert_contains(text, &[old]);
    text.replace(old, new)
}

/// Writes a page's files and runs its commands, in order. A `text` block holds lines that the
/// command before it prints. Returns the folder that the commands end in.
fn follow(name: &str, home: &Course) -> String {
    let mut folder = String::new();
    let examples = examples(name);
    for (index, example) in examples.iter().enumerate() {
        if let Some(file) = &example.file {
            let (path, code) = (format!("{folder}{file}"), &example.code);
            home.write(
                &path,
                if example.language == "diff" { patched(&home.read(&path), code) } else { code.clone() },
            );
        }
        let next = examples.get(index + 1).filter(|next| next.language == "text");
        let printed: Vec<&str> = next.map(|next| next.code.lines().collect()).unwrap_or_default();
        for line in example.code.lines().filter(|_| example.language == "sh") {
            match line.split_whitespace().collect::<Vec<_>>().as_slice() {
                ["cd", name] => folder = format!("{folder}{name}/"),
                // The one never ends, and the other needs an account.
                ["plybook", "serve"] | ["git", ..] => {}
                ["plybook", arguments @ ..] => {
                    let run =
                        Run::from(home.command(arguments).current_dir(home.path(&folder)).output().unwrap());
                    if printed.first().is_some_and(|line| line.starts_with("error")) {
                        run.refusal(&printed);
                    } else {
                        assert_contains(&run.success(), &printed);
                    }
                }
                _ => panic!("can't run `{line}`"),
            }
        }
    }
    folder
}

#[test]
fn the_tutorial_leads_to_a_site_an_exam_and_its_grades() {
    let home = Course::empty();
    let course = follow("tutorial.md", &home);
    assert_contains(
        &home.read(&format!("{course}output/site/en/1-trap.html")),
        &["secures 5", "reads 4 leaves"],
    );
    let text = page("tutorial.md");
    let named = text
        .split('`')
        .filter(|word| ["output/", "content/", "exercises/"].iter().any(|folder| word.starts_with(folder)));
    for path in named {
        assert!(home.path(&format!("{course}{path}")).exists(), "{path}");
    }
}

#[test]
fn the_lesson_examples_build_and_each_expression_prints_what_is_said() {
    let course = Course::empty();
    let mut lesson = String::new();
    for Example { language, code, file } in examples("lessons.md") {
        match (file, language.as_str()) {
            (Some(file), _) => course.write(&file, code),
            (None, "markdown") => lesson += &format!("{code}\n"),
            (None, language) => assert_eq!(language, "text"),
        }
    }
    let mut expressions = table_rows("lessons.md");
    expressions.retain(|row| row[0].starts_with("{{"));
    assert!(!expressions.is_empty());
    for (number, row) in expressions.iter().enumerate() {
        lesson += &format!("Example {number} is {}.\n\n", row[0]);
    }
    course.write("content/lessons/lesson.md", lesson);
    course.run(&["build", "--strict"]).success();
    let html = course.read("output/site/en/lesson.html").replace(['\u{a0}', '\u{202f}'], " ");
    for (number, row) in expressions.iter().enumerate() {
        let printed = html.split(&format!("<p>Example {number} is ")).nth(1).unwrap();
        let between_tags = printed.split(".</p>").next().unwrap().split(['<', '>']).step_by(2);
        assert_eq!(between_tags.collect::<String>(), row[1], "{}", row[0]);
    }
}

#[test]
fn every_key_and_word_that_a_lesson_takes_is_in_the_manual() {
    let manual = page("lessons.md") + &page("search.md");
    let blocks = [
        ("figure", "qqq: 1"),
        ("figure", "view: qqq"),
        ("figure", "show: qqq"),
        ("table", "qqq: 1"),
        ("table", "view: qqq"),
        ("table", "columns: qqq"),
    ];
    let lessons = blocks.map(|(kind, key)| format!("```{kind}\ntree: [1]\n{key}\n```"));
    for lesson in lessons {
        let errors =
            Course::new("en").with("content/lessons/a.md", lesson).run(&["check"]).refusal(&["choose from"]);
        let choices = errors.split_once("choose from ").unwrap().1.lines().next().unwrap();
        assert_contains(&manual, &choices.split(", ").collect::<Vec<_>>());
    }
}

#[test]
fn the_interactive_examples_build_with_the_bundled_trees_and_sheets() {
    let course = Course::new("en");
    for folder in ["content/trees", "exercises"] {
        for (name, content) in files_under(&repository(folder)) {
            if folder != "exercises" || String::from_utf8_lossy(&content).contains("kind: practice") {
                course.write(&format!("{folder}/{name}"), content);
            }
        }
    }
    let blocks = ["interactive.md", "playground.md"].into_iter().flat_map(examples);
    let lesson = blocks.filter(|example| example.language == "markdown");
    course.write("content/lessons/a.md", lesson.map(|example| example.code + "\n").collect::<String>());
    course.run(&["build"]).success();
    assert_contains(&course.read("output/site/en/a.html"), &["practice.js", "play.js", "playground.js"]);
}

#[test]
fn every_tree_example_solves_and_its_claims_hold() {
    for name in ["trees.md", "games.md", "search.md", "algorithms.md", "commands.md"] {
        for example in examples(name).into_iter().filter(|example| example.language == "yaml") {
            Course::empty().run_with_input(&["solve", "-"], example.code).success();
        }
    }
}

#[test]
fn the_exam_examples_make_papers() {
    let examples: Vec<Example> =
        ["exams.md", "rosters.md", "questions.md"].into_iter().flat_map(examples).collect();
    let roster = &examples.iter().find(|example| example.language == "csv").unwrap().code;
    for Example { code, .. } in examples.iter().filter(|example| example.language == "yaml") {
        let file = if code.starts_with("- ") { format!("questions:\n{code}") } else { code.clone() };
        let folder = Course::empty().with("students.csv", roster).with("midterm.yaml", file);
        folder.run(&["exam", "midterm.yaml"]).success();
        assert_contains(&folder.read("output/exams/midterm/keys/en.html"), &["data-node=\"B1\""]);
    }
}

#[test]
fn the_gallerys_questions_make_one_exam() {
    let questions: String = examples("gallery.md").into_iter().map(|example| example.code).collect();
    let folder = Course::empty().with("gallery.yaml", format!("generator: 2\nquestions:\n{questions}"));
    folder.run(&["exam", "gallery.yaml"]).success();
    assert_contains(&folder.read("output/exams/gallery/keys/key.csv"), &["a > 7 and b < c and c > 8"]);
}

#[test]
fn the_manual_builds_as_a_course_with_live_examples() {
    let course = Course::empty();
    manual_course::write_course(&course.path("")).unwrap();
    course.run(&["build", "--strict"]).success();
    assert_contains(&course.read("output/site/en/index.html"), &["reads 6 of 9 leaves", "steps.js"]);
    let pages = files_under(&course.path("content/lessons"));
    for name in files_under(&repository("docs")).into_keys().filter(|name| name.ends_with(".md")) {
        assert!(pages.keys().any(|page| page.ends_with(&format!("-{name}"))), "the README lacks {name}");
    }
}

#[test]
fn the_command_examples_run_in_a_new_course() {
    let course = Course::empty();
    course.run(&["init", "."]).success();
    follow("commands.md", &course);
    assert_contains(&course.read("first.svg"), &["<svg", "۶"]);
}

#[test]
#[ignore = "needs fonts"]
fn the_drawing_examples_run_in_a_new_course() {
    let course = Course::empty();
    course.run(&["init", "."]).success();
    follow("drawing.md", &course);
    assert_contains(&course.read("first.tex"), &["ply window"]);
}

#[test]
fn every_command_and_flag_is_in_the_manual() {
    let manual = page("commands.md");
    let settings = manual.split("\n\n").find(|paragraph| paragraph.starts_with("SETTINGS")).unwrap();
    let synopses: Vec<String> = table_rows("commands.md").into_iter().map(|row| row[0].clone()).collect();
    let mut waiting = vec!["plybook".to_owned()];
    while let Some(command) = waiting.pop() {
        let help =
            Course::empty().run(&command.split(' ').skip(1).chain(["-h"]).collect::<Vec<_>>()).success();
        if let Some((_, rest)) = help.split_once("Commands:\n") {
            let names = rest.lines().map_while(|line| line.split_whitespace().next());
            waiting.extend(names.filter(|name| *name != "help").map(|name| format!("{command} {name}")));
            continue;
        }
        let synopsis = synopses.iter().find(|synopsis| synopsis.starts_with(&command)).expect(&command);
        let options = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let flags: Vec<&str> =
            options.filter_map(|line| line.split(' ').find(|word| word.starts_with("--"))).collect();
        assert_contains(&format!("{} --help", synopsis.replace("SETTINGS", settings)), &flags);
    }
}

#[test]
fn every_link_between_pages_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    let mut broken = Vec::new();
    for name in files_under(&repository("docs")).into_keys().filter(|name| name.ends_with(".md")) {
        for event in Parser::new_ext(&page(&name), Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
                continue;
            };
            let (path, wanted) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let path = if path.is_empty() { &name } else { path };
            let has_heading =
                || page(path).lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
            let is_whole = repository("docs").join(path).exists() && (wanted.is_empty() || has_heading());
            if !is_whole && !dest_url.contains("://") {
                broken.push(format!("{name}: {dest_url}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_shows_the_figure_that_is_drawn_and_a_lesson_that_builds() {
    let tree = repository("content/trees/three-branches.yaml");
    let drawn = Course::empty().run(&["draw", tree.to_str().unwrap()]).success();
    assert!(
        drawn == page("figure.svg"),
        "run `plybook draw content/trees/three-branches.yaml -o docs/figure.svg`"
    );

    let code = |language: &str| {
        examples("../README.md").into_iter().find(|example| example.language == language).unwrap().code
    };
    let course = Course::new("en")
        .with("content/trees/three-branches.yaml", code("yaml"))
        .with("content/lessons/a.md", code("markdown"));
    course.run(&["build", "--strict"]).success();
    assert_contains(&course.read("output/site/en/a.html"), &["reads 6 of 9 leaves"]);
}

#[test]
fn the_example_of_another_generators_notes_builds_without_a_notice() {
    let course = Course::empty();
    follow("notes.md", &course);
    let run = course.run(&["check"]);
    assert!(!run.stderr.contains("notice"), "{}", run.stderr);
    assert_contains(&(run.stdout + &run.stderr), &["No errors in 1 lesson"]);
}
