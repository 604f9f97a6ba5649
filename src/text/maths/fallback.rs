//! Sets a formula with katex-rs, and writes its tree as MathML Core.
//!
//! KaTeX's MathML is meant for screen readers. It relies on elements and attributes that browsers
//! don't draw, so those are written as inline styles, which also work on a paper or in an export.

use super::alphabets::styled;
use super::latex::Reader;
use super::styles::{cell_style, enclosure};
use crate::base::escape::{escape, push_escaped};
use katex::dom_tree::HtmlDomNode;
use katex::mathml_tree::{MathDomNode, MathNode, MathNodeType as Kind};
use katex::{KatexContext, OutputFormat, Settings, StrictMode, StrictSetting};
use std::collections::BTreeMap;
use std::sync::LazyLock;

static CONTEXT: LazyLock<KatexContext> = LazyLock::new(KatexContext::default);

/// KaTeX gives this colour to a command that it won't trust, such as `\href`.
const UNTRUSTED: &str = "untrusted";

/// `latex` has been prepared, so each row that is to have a tag says so.
pub fn to_mathml(latex: &str, is_display: bool) -> Result<String, String> {
    let latex = latex.replace("{multline}", "{gather}");
    let (mut tags, mut reader) = (Vec::new(), Reader::new(&latex));
    // KaTeX leaves a tag's cell empty, so the tags are set by themselves.
    while reader.any(|token| token == "\\tag") {
        let (open, close) = if reader.eat("*") { ("", "") } else { ("(", ")") };
        tags.push(parse(
            &format!("\\text{{{open}{}{close}}}", reader.argument().unwrap_or_default()),
            false,
        )?);
    }
    let formula = parse(&latex, is_display || !tags.is_empty())?;
    let mut writer = Writer { out: String::new(), tags: tags.into_iter() };
    writer.children(&formula, None)?;
    Ok(format!("<math{}>{}</math>", if is_display { " display=\"block\"" } else { "" }, writer.out))
}

fn parse(latex: &str, is_display: bool) -> Result<MathNode, String> {
    // katex-rs takes the marks for single bytes, and would panic.
    let is_wide = |c: char| !c.is_ascii();
    if latex.split("\\verb").skip(1).any(|rest| rest.trim_start_matches('*').starts_with(is_wide)) {
        return Err("`\\verb` needs an ASCII mark on each side, such as `|`".to_owned());
    }
    let settings = Settings::builder()
        .display_mode(is_display)
        .output(OutputFormat::Mathml)
        .strict(StrictSetting::Mode(StrictMode::Ignore))
        .error_color(UNTRUSTED.to_owned())
        .build();
    let tree =
        katex::render_to_dom_tree(&CONTEXT, latex, &settings).map_err(|error| error.kind.to_string())?;
    let math = tree.children.into_iter().find_map(|child| match child {
        HtmlDomNode::MathML(math) => Some(math),
        _ => None,
    });
    math.ok_or_else(|| "it gives no MathML".to_owned())
}

fn elements(node: &MathNode) -> impl Iterator<Item = &MathNode> {
    node.children.iter().filter_map(MathDomNode::as_math_node)
}

fn attribute<'a>(node: &'a MathNode, name: &str) -> &'a str {
    node.attributes.get(name).map_or("", String::as_str)
}

fn has_class(node: &MathNode, class: &str) -> bool {
    (&node.classes).into_iter().any(|own| own == class)
}

/// Returns the text of an `<mo>`.
fn operator(node: &MathDomNode) -> Option<&str> {
    match &node.as_math_node().filter(|node| node.node_type == Kind::Mo)?.children[..] {
        [MathDomNode::Text(text)] => Some(&text.text),
        _ => None,
    }
}

struct Writer {
    out: String,
    tags: std::vec::IntoIter<MathNode>,
}

impl Writer {
    /// `variant` names the alphabet of any text among them.
    fn children(&mut self, node: &MathNode, variant: Option<&str>) -> Result<(), String> {
        for (index, child) in node.children.iter().enumerate() {
            // A browser spaces a sign as a subtraction, unless it is the first in its row.
            let is_sign = node.node_type == Kind::Mrow
                && operator(child).is_some_and(|sign| "−+".contains(sign))
                && node.children[..index]
                    .last()
                    .and_then(operator)
                    .is_some_and(|before| "=≠<>≤≥≈([{,".contains(before));
            match operator(child).filter(|_| is_sign) {
                Some(sign) => self.out += &format!("<mo form=\"prefix\">{sign}</mo>"),
                None => self.node(child, variant)?,
            }
        }
        Ok(())
    }

    fn node(&mut self, node: &MathDomNode, variant: Option<&str>) -> Result<(), String> {
        match node {
            MathDomNode::Math(element) => self.element(element)?,
            MathDomNode::Fragment(part) => {
                part.children.iter().try_for_each(|child| self.node(child, variant))?
            }
            MathDomNode::Space(space) if space.width < 0.0 => {
                self.out += &format!("<mspace style=\"margin-left:{:.4}em\"></mspace>", space.width)
            }
            MathDomNode::Space(space) => {
                self.out += &format!("<mspace width=\"{:.4}em\"></mspace>", space.width)
            }
            MathDomNode::Text(text) => {
                // Fonts set KaTeX's bar short, and can't stretch its overline.
                let text = text.text.replace('∣', "|").replace('‾', "\u{332}");
                let text: String = text.chars().map(|c| variant.map_or(c, |name| styled(c, name))).collect();
                push_escaped(&mut self.out, &text);
            }
        }
        Ok(())
    }

    fn element(&mut self, node: &MathNode) -> Result<(), String> {
        // A hash map's order would make two builds differ.
        let mut attributes: BTreeMap<&str, &str> =
            node.attributes.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        let variant = attributes.get("mathvariant").copied().filter(|variant| *variant != "normal");
        let mut name = node.node_type.as_ref();
        let style = match node.node_type {
            _ if attribute(node, "mathcolor") == UNTRUSTED => {
                return Err("a formula can't hold a link, an image or HTML".to_owned());
            }
            Kind::Annotation => return Ok(()),
            Kind::Math | Kind::Semantics => return self.children(node, None),
            Kind::Mtable => return self.table(node),
            Kind::Menclose => {
                name = "mrow";
                Some(enclosure(attributes.remove("notation").unwrap_or_default()))
            }
            // A coloured box is padded in units that only MathML 3 has.
            Kind::Mpadded
                if attribute(node, "width").starts_with('+') && attributes.contains_key("mathbackground") =>
            {
                attributes.retain(|name, _| matches!(*name, "mathbackground" | "style"));
                Some(format!("padding:0.3em;color:#000;{}", attribute(node, "style")))
            }
            // A rule has the text's colour, in dark mode too.
            Kind::Mspace if attributes.remove("mathbackground").is_some() => {
                Some("background:currentcolor".to_owned())
            }
            // Nothing else keeps the name of a function apart from its argument.
            Kind::Mo if matches!(&node.children[..], [MathDomNode::Text(text)] if text.text == "\u{2061}") => {
                attributes.extend([("lspace", "0"), ("rspace", "0.1667em")]);
                None
            }
            _ => None,
        };
        attributes.extend(style.as_deref().map(|style| ("style", style)));
        attributes.retain(|name, _| *name != "mathvariant" || variant.is_none());
        self.out += &format!("<{name}");
        attributes.iter().for_each(|(name, value)| self.out += &format!(" {name}=\"{}\"", escape(value)));
        self.out.push('>');
        self.children(node, variant)?;
        self.out += &format!("</{name}>");
        Ok(())
    }

    /// A table with tags has a wide cell on each side, as math-core's has.
    fn table(&mut self, table: &MathNode) -> Result<(), String> {
        let has_tag = |row: &MathNode| elements(row).any(|cell| has_class(cell, "mml-eqn-num"));
        let is_content = |cell: &&MathNode| cell.classes.is_empty();
        let is_tagged = elements(table).any(has_tag);
        let columns = elements(table).map(|row| elements(row).filter(is_content).count()).max().unwrap_or(0);
        self.out += if is_tagged { "<mtable style=\"width: 100%\">" } else { "<mtable>" };
        for (row_index, row) in elements(table).enumerate() {
            self.out += if is_tagged { "<mtr><mtd style=\"width: 50%\"></mtd>" } else { "<mtr>" };
            let mut cells = elements(row).filter(is_content);
            for column in 0..columns {
                self.out += &format!(
                    "<mtd style=\"{}\">",
                    escape(&cell_style(|name| attribute(table, name), row_index, column, columns))
                );
                cells.next().map_or(Ok(()), |cell| self.children(cell, None))?;
                self.out += "</mtd>";
            }
            if is_tagged {
                self.out += "<mtd style=\"width: 50%;text-align:right;justify-items:end\">";
                has_tag(row)
                    .then(|| self.tags.next())
                    .flatten()
                    .map_or(Ok(()), |tag| self.children(&tag, None))?;
                self.out += "</mtd>";
            }
            self.out += "</mtr>";
        }
        self.out += "</mtable>";
        Ok(())
    }
}
