//! The `playground` block, as far as it can be judged without a browser.

use crate::support::{Course, assert_contains};
use percent_encoding::percent_decode_str;

const PLAYGROUND: &str = "# Try it\n\n```playground\ntree: [[3, 5], [2, 9]]\n```\n";
const FIGURE: &str = "# A\n\n```figure\ntree: t\norder: reversed\nset: {A1: 1/3}\n```\n";

fn course() -> Course {
    Course::new("en, fa")
        .with("content/trees/t.yaml", "tree: [[4, 9], {move: 'a&b #\"c\"', children: [4, 1]}]")
        .with("content/lessons/part/a.md", FIGURE)
}

/// Returns the page that a figure links to, and the tree file that the link holds.
fn link(page: &str) -> Option<(&str, String)> {
    let (href, _) = page.split_once("class=\"to-playground\" href=\"")?.1.split_once('"')?;
    let (target, file) = href.split_once("#yaml=")?;
    Some((target, percent_decode_str(file).decode_utf8().unwrap().into_owned()))
}

#[test]
fn a_figure_links_to_the_playground_with_the_search_that_it_shows() {
    let course = course().with("content/lessons/try.md", PLAYGROUND);
    course.write("content/course.yaml", "title: T\nlanguages: [en, fa]\nsearch: {cut_on_equal: false}\n");
    course.run(&["build"]).success();
    let page = course.read("output/site/fa/part/a.html");
    let (target, file) = link(&page).unwrap();
    assert_eq!(target, "../try.html");
    let offered = course.files("output/site/trees").into_iter().find(|(name, _)| name.ends_with(".json"));
    let offered: serde_json::Value = serde_json::from_slice(&offered.unwrap().1).unwrap();
    assert_eq!(Course::empty().run_with_input(&["solve", "-", "--json"], file).json(), offered);
}

#[test]
fn there_is_no_link_without_a_playground_or_without_downloads() {
    let course = course();
    course.run(&["build"]).success();
    assert_eq!(link(&course.read("output/site/en/part/a.html")), None);
    course.write("content/lessons/try.md", PLAYGROUND);
    course.write("content/lessons/part/a.md", FIGURE.replace("order", "hide: [downloads]\norder"));
    course.run(&["build"]).success();
    assert_eq!(link(&course.read("output/site/en/part/a.html")), None);
}

#[test]
fn a_page_named_playground_is_linked_before_an_earlier_one() {
    let course =
        course().with("content/lessons/a.md", PLAYGROUND).with("content/lessons/playground.md", PLAYGROUND);
    course.run(&["build"]).success();
    assert_eq!(link(&course.read("output/site/en/part/a.html")).unwrap().0, "../playground.html");
}

#[test]
fn all_languages_share_one_engine_of_less_than_a_megabyte_and_a_half() {
    let course = course().with("content/lessons/try.md", PLAYGROUND);
    course.run(&["build"]).success();
    let sizes = course.files("output/site/data").into_values().map(|content| content.len());
    let large: Vec<usize> = sizes.filter(|&size| size > 500_000).collect();
    assert!(matches!(large[..], [..1_500_000]), "{large:?}");
}

#[test]
fn a_playground_hides_no_leaf() {
    let lesson = PLAYGROUND.replace("tree:", "view: tree\nunknown: B1\ntree:");
    course()
        .with("content/lessons/try.md", lesson)
        .run(&["check"])
        .refusal(&["can't hide a leaf", "try.md:"]);
}

#[test]
fn a_new_course_has_a_playground_that_its_lesson_links_to() {
    let course = Course::empty();
    course.run(&["init", "."]).success();
    course.run(&["build", "--strict"]).success();
    assert_eq!(link(&course.read("output/site/en/index.html")).unwrap().0, "playground.html");
    assert_contains(&course.read("output/site/en/playground.html"), &["playground.js", "data-node=\"B2\""]);
}
