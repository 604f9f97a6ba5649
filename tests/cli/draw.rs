//! `plybook draw` in each format. The ignored tests need the Noto fonts, Poppler and TeX, and CI runs them.

use crate::support::{Course, assert_contains, repository};

const TREE: &str = "tree: [[4, 9, 6], [2, -5, 10], [5, 3, 7]]";
const STEPS: usize = 25;
const HOSTILE: &str = r#"tree: [{id: "a_b}", move: '\input{x} 5% & "q"', note: "$5 #1 ^~<|> ș å ą", children: [3, -inf]},
                                {id: a.b, children: [2, 1/3]}, {id: a-b, value: 0}]"#;
const MIXED: &str =
    "tree: [{move: حرکت (نخست), children: [3, -5]}, {move: 가지치기, note: 好手です。, children: [2, 1.5]}]";
const TILES: &str = "{game: graph, start: a, states: {a: {value: 1, board: ['🐈‍⬛♞🐜', '🇩🇪.🎱']}}}";

fn course() -> Course {
    let case = |name: &str| std::fs::read(repository(&format!("tests/cases/{name}.yaml"))).unwrap();
    let course =
        Course::empty().with("tree.yaml", TREE).with("hostile.yaml", HOSTILE).with("mixed.yaml", MIXED);
    course.with("tiles.yaml", TILES).with("boards.yaml", case("endgame")).with("chance.yaml", case("chance"))
}

fn draw(course: &Course, arguments: &str) -> String {
    course.run(&Vec::from_iter(std::iter::once("draw").chain(arguments.split(' ')))).success()
}

fn typeset(course: &Course, engine: &str, class: &str, body: &str) -> Vec<String> {
    course.write(
        "main.tex",
        format!(r"\documentclass{{{class}}}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"),
    );
    course.tool("", engine, &["-interaction=nonstopmode", "-halt-on-error", "main.tex"]);
    let log = String::from_utf8_lossy(&std::fs::read(course.path("main.log")).unwrap()).into_owned();
    assert!(!log.contains("Missing character") && !log.contains(r"Overfull \vbox"), "{log}");
    course.pdf_pages("main.pdf")
}

#[test]
fn parts_and_shapes_can_be_chosen() {
    let svg = draw(&course(), "tree.yaml --show windows --hide names,legend --shapes squares");
    assert_contains(&svg, &["class=\"window", "<circle"]);
    assert!(!svg.contains("class=\"name") && !svg.contains("class=\"key"));
}

#[test]
fn tikz_has_named_nodes_and_styles_and_keeps_labels_as_text() {
    let course = course();
    draw(&course, "hostile.yaml -o figure.TEX");
    let tex = course.read("figure.TEX");
    assert_contains(
        &tex,
        &[
            "ply min node/.style=",
            "(root.south) -- (a-b.north);",
            "(a-b_2) at",
            r"\textbackslash{}input\{x\}",
        ],
    );
}

#[test]
fn no_node_moves_from_one_step_to_the_next() {
    let course = course();
    draw(&course, "tree.yaml --all-steps -o steps/step.svg");
    let files = course.files("steps");
    assert_eq!(
        files.keys().cloned().collect::<Vec<_>>(),
        Vec::from_iter((0..=STEPS).map(|it| format!("step-{it:02}.svg")))
    );
    let layout = |file: &Vec<u8>| {
        let svg = roxmltree::Document::parse(std::str::from_utf8(file).unwrap()).unwrap();
        let outlines = svg
            .descendants()
            .filter(|it| it.has_attribute("data-node"))
            .filter_map(|it| it.first_element_child());
        let all = outlines
            .chain([svg.root_element()])
            .flat_map(|it| it.attributes().map(|it| it.value().to_owned()));
        all.collect::<Vec<_>>()
    };
    assert!(files.values().all(|file| layout(file) == layout(&files["step-00.svg"])));
    let cuts = |step: &str| course.read(&format!("steps/step-{step}.svg")).matches("data-cut").count();
    assert_eq!(["13", "14", "25"].map(cuts), [0, 1, 2]);
}

#[test]
fn steps_that_cannot_be_drawn_are_refused_with_a_way_out() {
    let course = course().with(
        "large.yaml",
        "game: tic-tac-toe\nboard: [X.., .O., ...]\nalgorithm: minimax\ndepth: 4\nheuristic: lines",
    );
    let before = course.files("");
    for (arguments, words) in [
        ("tree.yaml --all-steps -o -", "name a file"),
        ("tree.yaml --all-steps --view values -o a.pdf", "leave out `--view`"),
        ("large.yaml --all-steps -o a.pdf", "at most 999 can be drawn"),
    ] {
        course.run(&Vec::from_iter(std::iter::once("draw").chain(arguments.split(' ')))).refusal(&[words]);
    }
    assert!(course.files("") == before);
}

#[test]
#[ignore = "some systems have a font with every character"]
fn a_character_that_no_font_has_is_an_error() {
    let course = Course::empty().with("a.yaml", "tree: [{move: \"\\U0010FFFD\", value: 1}]");
    course
        .run(&["draw", "a.yaml", "-o", "a.png"])
        .refusal(&["no font on this computer has", "ends in `.svg`"]);
}

#[test]
#[ignore = "needs fonts and Poppler"]
fn a_pdf_has_real_text_in_any_script_and_a_page_for_each_step() {
    let course = course();
    draw(&course, "mixed.yaml --lang fa -o mixed.pdf");
    assert_contains(&course.pdf_pages("mixed.pdf")[0], &["MAX", "ریشه", "가지치기", "好手です。", "۳"]);
    draw(&course, "tree.yaml --all-steps -o steps.pdf");
    let pages = course.pdf_pages("steps.pdf");
    assert_eq!(pages.len(), STEPS + 1);
    assert_contains(&pages[14], &["14. B is at most 2"]);
}

#[test]
#[ignore = "needs fonts and Poppler"]
fn a_png_shows_what_the_pdf_does() {
    let course = course();
    for tree in ["mixed.yaml --lang fa", "boards.yaml --algorithm alpha-beta", "tiles.yaml"] {
        draw(&course, &format!("{tree} -o ours.png"));
        draw(&course, &format!("{tree} -o ours.pdf"));
        course.tool("", "pdftoppm", &["-r", "288", "-png", "-singlefile", "ours.pdf", "poppler"]);
        let [ours, theirs] =
            ["ours.png", "poppler.png"].map(|name| tiny_skia::Pixmap::load_png(course.path(name)).unwrap());
        assert_eq!((ours.width(), ours.height()), (theirs.width(), theirs.height()));
        let greens = || ours.pixels().iter().zip(theirs.pixels()).map(|(a, b)| (a.green(), b.green()));
        let (inked, unlike) = (
            greens().filter(|it| it.0 < 128).count(),
            greens().filter(|it| it.0.abs_diff(it.1) > 128).count(),
        );
        assert!(unlike * 10 < inked, "{unlike} of {inked} pixels differ");
    }
}

#[test]
#[ignore = "needs TeX, fonts and Poppler"]
fn tikz_sets_emoji_and_chess_pieces() {
    let course = course();
    draw(&course, "tiles.yaml -o a.tex");
    assert_contains(&typeset(&course, "lualatex", "article", r"\input{a}")[0], &["♞"]);
    // Each emoji is a picture, and a flag or a joined sequence is one emoji.
    let pictures = course.tool("", "pdfimages", &["-list", "main.pdf"]);
    assert_eq!(pictures.lines().filter(|line| line.contains(" rgb ")).count(), 4, "{pictures}");
}

#[test]
#[ignore = "needs TeX and Poppler"]
fn latin_tikz_compiles_under_pdflatex_and_lualatex_and_can_be_restyled() {
    let course = course();
    for arguments in [
        "hostile.yaml --shapes circles --show windows -o a.tex",
        "boards.yaml --lang ro -o b.tex",
        "chance.yaml --lang nb -o c.tex",
    ] {
        draw(&course, arguments);
    }
    let restyle = r"\tikzset{plybook/.style={ply name/.append style={execute at begin node=restyled}}}";
    for engine in ["pdflatex", "lualatex"] {
        let text = typeset(
            &course,
            engine,
            "article",
            &format!(r"\input{{a}}\par\input{{b}}\par{restyle}\input{{c}}"),
        )
        .concat();
        assert_contains(&text, &["input", "5%", "#1", "1/3", "MIN (O)", "restyled"]);
    }
}

#[test]
#[ignore = "needs fonts, TeX and Poppler"]
fn tikz_in_other_scripts_compiles_under_lualatex() {
    let course = course();
    draw(&course, "mixed.yaml --lang fa --show windows -o a.tex");
    draw(&course, "tree.yaml --lang ja -o b.tex");
    let text = typeset(&course, "lualatex", "article", r"\input{a}\par\input{b}").concat();
    assert_contains(&text, &["가지치기", "好手", "根", "۳"]);
}

#[test]
#[ignore = "needs TeX and Poppler"]
fn the_steps_are_the_overlays_of_one_beamer_frame() {
    let course = course();
    draw(&course, "tree.yaml --all-steps -o steps.tex");
    let slides = typeset(&course, "pdflatex", "beamer", r"\begin{frame}{Title}\input{steps}\end{frame}");
    assert_eq!(slides.len(), STEPS + 1);
    assert!(slides[14].contains("B is at most 2") && !slides[13].contains("B is at most 2"));
}
