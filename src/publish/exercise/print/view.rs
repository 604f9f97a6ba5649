//! What the templates, and the LaTeX writer, are given for one variant. Figures, and the fields that
//! templates know by a name in `_html`, are markup. The rest are plain text.

use super::room::Room;
use crate::drawing::svg::LegendItem;
use crate::worksheet::Case;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize, Clone)]
pub struct Paper<Figure = FigureView> {
    pub title: String,
    pub variant: String,
    pub student_name: Option<String>,
    pub student_id: Option<String>,
    pub fingerprint: String,
    pub points: String,
    #[serde(rename = "instructions_html")]
    pub instructions: Option<String>,
    /// Those that hold for every tree. Each part lists the rest of its own.
    pub conventions: Vec<String>,
    pub questions: Vec<QuestionView<Figure>>,
    pub words: BTreeMap<&'static str, String>,
}

#[derive(Serialize, Clone)]
pub struct QuestionView<Figure> {
    pub heading: String,
    /// The heading on a later side.
    pub continued: String,
    pub points: String,
    #[serde(rename = "text_html")]
    pub text: Option<String>,
    pub parts: Vec<PartView<Figure>>,
}

#[derive(Serialize, Clone)]
pub struct PartView<Figure> {
    pub label: Option<String>,
    pub points: String,
    #[serde(rename = "text_html")]
    pub text: Option<String>,
    pub conventions: Vec<String>,
    pub figure: Option<Figure>,
    #[serde(skip)]
    pub room: Room,
    pub asks: Vec<AskView>,
    /// Whether an empty box follows the figure, for the student's own tree.
    pub has_room_to_draw: bool,
    /// Room for the answer to an open question.
    pub lines: usize,
    pub worked: Option<Worked>,
}

#[derive(Serialize, Clone)]
pub struct FigureView {
    /// The drawings to print, one below the other.
    pub panels: Vec<PanelView>,
    /// The whole tree as one drawing, however wide.
    pub svg: String,
    pub width: f64,
    pub height: f64,
    /// This is always empty. Templates of the first release read it.
    pub name_zoom: Option<f64>,
    pub legend: Vec<LegendItem>,
    #[serde(skip)]
    pub is_legible: bool,
}

/// A drawing and its printed size in pixels, as it is read.
#[derive(Serialize, Clone)]
pub struct PanelView {
    pub svg: String,
    pub width: f64,
    pub height: f64,
    pub is_turned: bool,
}

#[derive(Serialize, Clone)]
pub struct AskView {
    /// What the author wrote, which stands before the label, and the options below it.
    #[serde(rename = "text_html")]
    pub text: Option<String>,
    pub options: Vec<OptionView>,
    pub label: String,
    pub remark: Option<String>,
    pub points: String,
    /// The answer takes a small box where `lines` is 0 and there are no `cells`.
    pub lines: usize,
    /// The most characters that a small box may have to take.
    pub characters: usize,
    pub cells: Vec<NodeBoxes>,
    pub answer: Option<String>,
}

#[derive(Serialize, Clone)]
pub struct OptionView {
    pub letter: String,
    #[serde(rename = "text_html")]
    pub text: String,
}

/// The boxes of one inner node, or of one unknown.
#[derive(Serialize, Clone)]
pub struct NodeBoxes {
    pub name: String,
    pub boxes: Vec<SmallBox>,
}

#[derive(Serialize, Clone)]
pub struct SmallBox {
    pub label: String,
    pub answer: Option<String>,
}

#[derive(Serialize, Clone, Default)]
pub struct Worked {
    #[serde(rename = "answer_html")]
    pub answer: Option<String>,
    /// A paragraph for each pass, iteration or cut.
    pub cuts: Vec<String>,
    /// How each ask's answer is reached, where the cuts don't show it.
    pub workings: Vec<Working>,
    /// What happens in each range of x, where a leaf is unknown.
    pub cases: Vec<Case>,
    pub mistakes: Vec<MistakeView>,
}

#[derive(Serialize, Clone)]
pub struct Working {
    pub label: String,
    pub sentences: Vec<String>,
}

#[derive(Serialize, Clone)]
pub struct MistakeView {
    pub slip: String,
    pub answers: Vec<WrongAnswer>,
}

#[derive(Serialize, Clone)]
pub struct WrongAnswer {
    pub label: String,
    pub answer: String,
}
