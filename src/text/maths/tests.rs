use super::{Declarations, Macros, end_comments, to_mathml};
use crate::base::diagnostic::Place;
use crate::text::locale::for_tag;

fn prepared(latex: &str) -> Result<String, String> {
    Declarations::default().scope(&Place::named("test"), Macros::none()).prepare(latex)
}

fn mathml(latex: &str) -> Result<String, String> {
    to_mathml(&prepared(latex)?, true, &for_tag("en"))
}

#[test]
fn macros_expand_as_latex_would_expand_them() {
    for (written, expanded) in [
        (r"\newcommand{\f}[2][0]{#1+#2}\f{a}\f[b]c", "0+ab+c"),
        (r"\def\g#1{\alpha#1}\g x", r"\alpha x"),
        (r"\DeclareMathOperator*{\best}{best}\best_a", r"\operatorname*{best}_a"),
        (r"\let\old\vec\renewcommand\vec[1]{\old{#1}'}\vec a", r"\vec{a}'"),
        (r"\def\a{1}\edef\b{\a}\def\a{2}\a\b", "21"),
        (r"\def\a{1}\providecommand\a{2}\a", "1"),
        (r"\infin \infinite", r"\infty \infinite"),
    ] {
        assert_eq!(prepared(written).as_deref(), Ok(expanded), "{written}");
    }
}

#[test]
fn the_gap_after_a_row_is_not_printed_but_a_bracket_is() {
    let matrix = |rows| mathml(&format!(r"\begin{{pmatrix}}{rows}\end{{pmatrix}}")).unwrap();
    assert_eq!(matrix(r"1 \\[3pt] 2"), matrix(r"1 \\ 2"));
    assert!(matrix(r"1 \\ [a, b]").contains("<mi>b</mi>"));
}

#[test]
fn a_table_keeps_its_cells_whatever_they_start_with() {
    for cell in
        [r"\displaystyle\max_a v", r"\color{red} a", r"a \over b", r"n \choose k", "^2", r"{\scriptstyle a}"]
    {
        for name in ["cases", "pmatrix", "aligned"] {
            let table =
                mathml(&format!(r"\begin{{{name}}}{cell} & {cell} \\ {cell} & z\end{{{name}}}")).unwrap();
            assert_eq!(
                (table.matches("<mtr").count(), table.matches("<mtd").count()),
                (2, 4),
                "{cell} in {name}"
            );
        }
    }
}

#[test]
fn a_font_ends_with_its_cell() {
    let table = mathml(r"\begin{matrix}\bf a & b\end{matrix}").unwrap();
    assert!(table.contains('𝐚') && table.contains("<mi>b</mi>"), "{table}");
}

#[test]
fn a_boundary_within_a_group_or_in_place_of_a_script_is_refused() {
    for latex in ["a^&", r"a &= \left( b \\ &+ c \right)", r"\begin{matrix}{a & b}\end{matrix}"] {
        assert!(mathml(latex).is_err(), "{latex}");
    }
    assert!(mathml(r"a &= \sum_{\substack{i \\ j}} \left(\begin{matrix}b & c\end{matrix}\right)").is_ok());
}

#[test]
fn macros_that_never_end_or_grow_too_deep_are_refused() {
    let doubling = r"\def\a#1{\a{#1#1}}\a x";
    let deep = format!(r"\def\a#1{{{{{{{{{{#1}}}}}}}}}}{}x{}", r"\a{".repeat(15), "}".repeat(15));
    for latex in [
        r"\def\a{\a}\a",
        r"\def\a{{\a}}\a",
        r"\def\a{\edef\b{\a}}\a",
        r"\newcommand\a[99999999999]{}\a",
        r"\def",
        doubling,
        &deep,
    ] {
        assert!(mathml(latex).is_err(), "{latex}");
    }
}

#[test]
fn rows_get_an_environment_and_explicit_tags() {
    for (written, rows) in [
        (r"a\\b\\", r"\begin{gathered}a\\ b\end{gathered}"),
        (r"a\tag{x}", r"\begin{gather}a\tag{x}\end{gather}"),
        (
            r"\begin{eqnarray}a&=&b\nonumber\\&=&c\end{eqnarray}",
            r"\begin{align}a&= b\notag\\ &= c\tag{1}\end{align}",
        ),
        (r"\begin{cases}a\\b\end{cases}", r"\begin{cases}a\\b\end{cases}"),
    ] {
        assert_eq!(prepared(written).as_deref(), Ok(rows));
    }
}

#[test]
fn a_comment_ends_where_its_line_did() {
    let comments = ["% a".to_owned(), "% a b".to_owned()];
    assert_eq!(end_comments(r"1 % a b + 2\% % a + 3", &comments), r"1  + 2\%  + 3");
}

#[test]
fn what_only_katex_knows_is_written_as_browsers_draw_it() {
    let latex = r"\begin{align}\boxed{\mathbf{x}\mathbb{R}}&=\boldsymbol\alpha\tag*{A}\\b\end{align}";
    let written = mathml(latex).unwrap();
    for part in ["border:", "𝐱", "ℝ", "𝜶", "text-align:right", "<mtext>A</mtext>", "<mtext>(1)</mtext>"]
    {
        assert!(written.contains(part), "{part} in {written}");
    }
    assert!(!["menclose", "bold", "columnalign", "annotation"].iter().any(|part| written.contains(part)));
}

#[test]
fn verbatim_text_needs_ascii_marks() {
    assert!(mathml(r"\verb|å|").unwrap().contains('å'));
    for latex in [r"\verb§a§", r"\verb*§a§", r"x \tag{\verb§a§}"] {
        assert!(mathml(latex).is_err(), "{latex}");
    }
}

#[test]
fn a_formula_holds_no_link_and_no_markup() {
    assert!(mathml(r"\href{https://example.org}{a}").is_err());
    assert!(!mathml(r"\boxed{\text{<script>}}").unwrap().contains("<script"));
}

#[test]
fn an_equations_number_has_the_languages_digits() {
    let latex = prepared(r"\begin{equation}a\end{equation}").unwrap();
    assert!(to_mathml(&latex, true, &for_tag("fa")).unwrap().contains("(۱)"));
}
