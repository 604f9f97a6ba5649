//! Lessons in, pages out.

use crate::support::{Course, assert_contains};

const LESSON: &str = "\
---
title: Bounds
trees:
  t: three
---
It reads {{ t.count.evaluated }} leaves; B is {{ t.nodes.B | bound }} and worth {{ t.nodes.B.exact }}.

```figure
tree: t
```

```table
tree: t
columns: [exact, returned, window]
```
";

fn course(languages: &str) -> Course {
    Course::new(languages).with("content/trees/three.yaml", "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]\n")
}

/// The page that one lesson makes, with `t` as its tree.
fn page(body: &str) -> String {
    let course =
        course("en").with("content/lessons/a.md", format!("---\ntrees: {{t: three}}\n---\n{body}\n"));
    course.run(&["build", "--strict"]).success();
    course.read("output/site/en/a.html")
}

#[test]
fn one_leaf_changes_the_prose_the_figure_the_table_and_the_key_in_both_languages() {
    let persian = "---\ntitle: کران‌ها\n---\nشمار برگ‌ها {{ t.count.evaluated }} است و B {{ t.nodes.B | bound }}.\n\n\
                   ```figure\ntree: t\n```\n\n```table\ntree: t\n```\n";
    let course =
        course("en, fa").with("content/lessons/a.md", LESSON).with("content/lessons/a.fa.md", persian).with(
            "exercises/quiz.yaml",
            "kind: practice\nquestions: [{id: q, tree: three, ask: [count.evaluated]}]\n",
        );
    for (first_leaf, evaluated, digit, bound, persian_bound) in
        [("2", 6, "۶", "≤ 2", "≤ ۲"), ("8", 7, "۷", "≤ −5", "≤ −۵")]
    {
        course.write(
            "content/trees/three.yaml",
            format!("tree: [[4, 9, 6], [{first_leaf}, -5, 10], [5, 3, 7]]"),
        );
        course.run(&["build"]).success();
        let (in_figure, in_table) = (|bound| format!(">{bound}</text>"), |bound| format!("<td>{bound}</td>"));
        assert_contains(
            &course.read("output/site/en/a.html"),
            &[&format!("It reads {evaluated} leaves"), &in_figure(bound), &in_table(bound.to_owned())],
        );
        let isolated = format!("\u{2066}{persian_bound}\u{2069}");
        assert_contains(
            &course.read("output/site/fa/a.html"),
            &[&format!("برگ‌ها {digit} است"), &in_figure(persian_bound), &in_table(isolated)],
        );
        let key: serde_json::Value =
            serde_json::from_str(&course.read("output/exams/quiz/keys/key.json")).unwrap();
        assert_eq!(key["variants"][0]["questions"][0]["answers"]["count.evaluated"], evaluated);
        assert_contains(&course.read("output/exams/quiz/keys/fa/1.html"), &[&in_figure(persian_bound)]);
    }
}

#[test]
fn persian_pages_run_right_to_left_and_keep_numbers_and_windows_left_to_right() {
    let course = course("fa").with("content/lessons/a.md", LESSON);
    course.run(&["build", "--strict"]).success();
    let window = "<span dir=\"ltr\">(۴\u{200e}, ∞\u{200e})</span>";
    assert_contains(
        &course.read("output/site/fa/a.html"),
        &["lang=\"fa\" dir=\"rtl\"", "worth \u{2066}−۵\u{2069}.", window],
    );
}

#[test]
fn code_and_latex_are_not_taken_for_expressions() {
    let html = page(
        "# Set {a, b}\n\n`{{ x }}` and $\\frac{{a}}{b} = {{ t.value }} < \\infin$\n\n```text\n{{ t.value }} {#x#}\n```\n\n```text computed\nv = {{ t.nodes.B.exact }}\n```",
    );
    assert_contains(
        &html,
        &[
            "Set {a, b}</h1>",
            "<code>{{ x }}</code>",
            "<mfrac>",
            "<mn>4</mn>",
            "∞",
            "{{ t.value }} {#x#}\n</code>",
            "v = -5\n</code>",
        ],
    );
}

#[test]
fn bars_in_expressions_and_maths_do_not_split_a_cell() {
    let html = page("| a | b |\n| - | - |\n| {{ t.nodes.B | bound }} | $|x|$ |");
    assert_eq!(html.matches("<td>").count(), 2);
    assert_contains(&html, &["≤ 2</span></td>", "<mi>x</mi>"]);
}

#[test]
fn a_negative_number_gets_brackets_under_a_power() {
    let has_brackets = |formula: &str| page(formula).contains(">(</mo>");
    assert!(has_brackets("${{ t.nodes.B.exact }}^2$"));
    assert!(!has_brackets("${{ t.value }}^2$"));
    assert!(!has_brackets("$2^{{ t.nodes.B.exact }} + {{ t.nodes.B.exact }}$"));
}

#[test]
fn display_maths_may_have_lines_that_look_like_markdown() {
    let html = page("$$\na\n+ b\n=\nc\n$$");
    assert_contains(&html, &["display=\"block\"", "<mi>c</mi>"]);
    assert!(!html.contains("<li>b"));
}

#[test]
fn code_is_highlighted_and_solutions_are_folded() {
    let html = page(
        "```python\ndef f(): pass\n```\n\n```solution\nIt is {{ t.value }}.\n```\n\n> [!NOTE]\n> Mind[^n].\n\n[^n]: This.",
    );
    assert_contains(
        &html,
        &[
            "hl-python",
            "<summary>Solution</summary>\n<p>It is 4.</p>",
            "alert-note",
            "href=\"#footnote-1\"",
            "id=\"footnote-1\"",
        ],
    );
}

#[test]
fn pages_go_in_natural_order_and_link_relatively() {
    let course = course("en, nb")
        .with("content/lessons/index.md", "# Front\n\n[on](2%20été/10-b.md#deep) ![dot](../img/dot.svg)")
        .with("content/lessons/2 été/index.md", "# Chapter")
        .with("content/lessons/2 été/2-a.md", "# Second")
        .with("content/lessons/2 été/10-b.md", "# Tenth\n\n## Below {#deep}\n\n[up](../index.md)")
        .with("content/lessons/10-last.md", "No heading.")
        .with("content/img/dot.svg", "<svg/>")
        .with("content/lessons/exam-key.yaml", "secret")
        .with("content/lessons/.draft.md", "secret")
        .with("content/lessons/a.md~", "secret");
    course.run(&["build"]).success();
    let contents = course.read("output/site/en/contents.html");
    let main = &contents[contents.find("<main").unwrap()..];
    assert!(
        ["Front<", "Chapter<", "Second<", "Tenth<", "Last<"]
            .map(|title| main.find(title).unwrap())
            .is_sorted()
    );
    assert_contains(
        &course.read("output/site/en/index.html"),
        &["href=\"2%20%C3%A9t%C3%A9/10-b.html#deep\"", "src=\"../files/img/dot.svg\""],
    );
    let deep = [
        "href=\"../index.html\"",
        "href=\"../../nb/2%20%C3%A9t%C3%A9/10-b.html\"",
        "href=\"2-a.html\"",
        "href=\"../10-last.html\"",
    ];
    assert_contains(&course.read("output/site/en/2 été/10-b.html"), &deep);
    for (path, content) in course.files("output/site") {
        let text = String::from_utf8_lossy(&content);
        assert!(
            !text.contains("secret") && !text.contains("href=\"/") && !text.contains("src=\"http"),
            "{path}"
        );
    }
}

#[test]
fn a_page_does_not_grow_with_the_course() {
    let size = |lessons: usize| {
        let course = course("en");
        (100..100 + lessons)
            .for_each(|number| course.write(&format!("content/lessons/{number}.md"), "# Lesson"));
        course.run(&["build"]).success();
        course.read("output/site/en/120.html").len()
    };
    assert_eq!(size(50), size(200));
}

#[test]
fn every_error_of_a_run_is_reported_with_its_place_and_nothing_is_written() {
    let lesson = "---\ntitel: x\ntrees:\n  t: three\n  u: {tree: three, expect: {value: 5}}\n---\n\
                  One {{ t.count.evaluted }} and {{ u.value }}.\n\n[a](gone.md) [b](#nowhere) $\\nope$\n\n- item\n\n  ```figure\n  tree: t\n  view: prunning\n  ```\n\nOpen {{ t.value\n";
    let course =
        course("en, fa").with("content/lessons/a.md", lesson).with("content/trees/bad.yaml", "tree: [1, x]");
    let said = course.run(&["build"]).refusal(&[
        "a.md:2:1",
        "did you mean `title`?",
        "a.md:5:36",
        "false claim",
        "a.md:7:8",
        "did you mean `evaluated`?",
        "a.md:9:5",
        "gone.md",
        "a.md:9:18",
        "#nowhere",
        "a.md:9:29",
        "a.md:15:9",
        "did you mean `pruning`?",
        "a.md:18:6",
        "isn't closed",
        "bad.yaml:1:11",
    ]);
    assert_eq!(said.matches("error:").count(), 9, "{said}");
    assert!(course.files("output").is_empty());
}

#[test]
fn a_template_is_replaced_file_by_file_and_its_faults_have_places() {
    let course = course("en")
        .with("content/lessons/a.md", LESSON)
        .with("templates/table.html", "<p>{{ rows | length }} rows</p>");
    course.run(&["build"]).success();
    assert_contains(&course.read("output/site/en/a.html"), &["<p>3 rows</p>", "<figure"]);
    for broken in ["ok\n{{ rowz }}", "ok\n{% if %}", "ok\n{{ rows | nope }}"] {
        course.write("templates/table.html", broken);
        course.run(&["check"]).refusal(&["templates/table.html:2:"]);
    }
}

#[test]
fn titles_stay_text() {
    let course = Course::empty().with("content/course.yaml", "title: \"</title><script>a]]>\\x01\"").with(
        "content/lessons/a.md",
        "---\ntitle: </h1><script>alert(1)</script>\ndescription: '\"><script>b'\n---\nText.",
    );
    course.run(&["build"]).success();
    for (path, content) in course.files("output/site").into_iter().filter(|(path, _)| path.ends_with(".html"))
    {
        let html = String::from_utf8(content).unwrap();
        assert!(!["<script>a", "<script>b", "\x01"].iter().any(|bad| html.contains(bad)), "{path}");
    }
    assert_contains(&course.read("output/site/en/a.html"), &["&lt;/h1&gt;&lt;script&gt;alert(1)"]);
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let clean = format!("{LESSON}\n## Café\n\nOne\ntwo.\n");
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let built = |content: &[u8]| {
        let course = course("en").with("content/lessons/a.md", content);
        course.run(&["build"]).success();
        course.files("output/site")
    };
    let expected = built(clean.as_bytes());
    let texts = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.trim_end().replace('é', "e\u{301}"),
        clean.replace(": ", ":\u{a0}").replace("---\n", "--- \n"),
    ];
    for saved in texts.iter().map(String::as_bytes).chain([utf16.as_slice()]) {
        assert!(built(saved) == expected, "{}", String::from_utf8_lossy(saved));
    }
}

#[test]
fn draw_needs_no_course_and_takes_settings() {
    let run = |arguments: &[&str]| {
        Course::empty()
            .run_with_input(&[&["draw", "-"], arguments].concat(), "tree: [[3, 5], [2, -9]]")
            .success()
    };
    assert_contains(&run(&[]), &["data-cut=\"B\"", ">≤ 2<", "alpha cut"]);
    assert_contains(&run(&["--lang", "fa", "--view", "values"]), &[">−۹<", "بهترین مسیر"]);
    assert!(!run(&["--order", "reversed"]).contains("data-cut"));
}

#[test]
fn a_lesson_can_compare_its_trees_and_print_their_settings_and_levels() {
    let lesson = |claim: &str| {
        format!(
            "---\ntrees: {{t: three, r: {{tree: three, order: reversed}}, g: {{tree: game, heuristic: lines, depth: 4}}}}\nexpect: [{claim}]\n---\n\
             Depth {{{{ g.problem.depth }}}} has {{{{ g.levels[4] }}}} nodes, and a centre is {{{{ g.nodes.E.estimate }}}}."
        )
    };
    let course = course("en").with("content/trees/game.yaml", "game: tic-tac-toe");
    course.write("content/lessons/a.md", lesson("t.count.evaluated < r.count.evaluated"));
    course.run(&["build"]).success();
    assert_contains(&course.read("output/site/en/a.html"), &["Depth 4 has 3,024 nodes, and a centre is 4."]);
    course.write("content/lessons/a.md", lesson("t.count.evaluated >= r.count.evaluated"));
    course.run(&["check"]).refusal(&["a.md:3:10", "false claim", "6 >= 8"]);
}

#[test]
fn a_claim_between_two_misspelt_fields_passes_with_a_notice() {
    let lesson = "---\ntrees: {t: three, r: three}\nexpect: [t.valeu == r.valeu]\n---\n# A";
    let run = course("en").with("content/lessons/a.md", lesson).run(&["check", "--strict"]);
    assert_contains(&run.stderr, &["notice", "a.md:3:10", "`t` has no `valeu`", "`value`"]);
    run.success();
}

#[test]
fn figures_start_from_the_lessons_style_and_can_hide_a_leaf() {
    let lesson = "---\nfigures: {shapes: squares, hide: [names]}\n---\n```figure\n{tree: [[1, 2], 77], view: tree, unknown: B}\n```";
    let course = course("en").with("content/lessons/a.md", lesson);
    course.run(&["build"]).success();
    let html = course.read("output/site/en/a.html");
    assert_contains(&html, &["<circle", ">x</text>"]);
    assert!(!html.contains(">A1</text>") && !html.contains(">77<") && !html.contains("= 77"));
}

#[test]
fn a_captions_footnote_is_numbered_with_the_pages() {
    let lesson = "A.[^a]\n\n```figure\n{tree: [1, 2], caption: 'B.[^b]'}\n```\n\nC.[^c]\n\n[^c]: Of C.\n\n[^b]: Of B.\n\n[^a]: Of A.";
    let course = course("en").with("content/lessons/a.md", lesson);
    course.run(&["build"]).success();
    let html = course.read("output/site/en/a.html");
    assert_contains(
        &html,
        &["#footnote-2\">2</a></sup></figcaption>", "value=\"2\">\n<p>Of B.", "value=\"3\">\n<p>Of C."],
    );
}
