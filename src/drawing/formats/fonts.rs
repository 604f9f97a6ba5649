//! Sets labels in the fonts that it is given, for the formats that hold glyphs.

use super::runs::{EMOJI_FONTS, noto_family, runs, script_of};
use super::write_error::WriteError;
use crate::drawing::model::theme::{FONTS, SMALL_TEXT};
use crate::drawing::model::{Align, Label, Look, Point};
use fontdb::{Database, Family, ID, Query, Style, Weight};
use rustybuzz::ttf_parser::Face;
use rustybuzz::{Direction, UnicodeBuffer};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

pub struct Fonts {
    installed: Database,
    chosen: HashMap<(char, bool, Weight, bool, String), Option<ID>>,
    loaded: HashMap<ID, FontFile>,
}

#[derive(Clone)]
pub struct FontFile {
    pub id: ID,
    pub data: Arc<Vec<u8>>,
    /// A collection holds several faces, and this picks one.
    pub index: u32,
}

/// A glyph run is a stretch of a label in one font. Its glyphs are listed from left to right.
pub struct GlyphRun {
    pub font: FontFile,
    pub size: f64,
    pub start: Point,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

/// A glyph's lengths are in ems, and its offset points up.
pub struct Glyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// The glyph stands for these bytes of its run's text.
    pub source: Range<usize>,
}

impl Fonts {
    pub fn new(installed: Database) -> Self {
        Self { installed, chosen: HashMap::new(), loaded: HashMap::new() }
    }

    /// `language` is the drawing's.
    pub fn set(&mut self, label: &Label, look: Look, language: &str) -> Result<Vec<GlyphRun>, WriteError> {
        let language = label.language.as_deref().unwrap_or(language);
        let (size, weight) = (look.font_size.unwrap_or(SMALL_TEXT), Weight(look.font_weight.unwrap_or(400)));
        let (mut set, mut width) = (Vec::new(), 0.0);
        for run in runs(&label.text, |c, is_emoji| {
            self.choose(c, is_emoji, weight, look.is_italic(language), language)
        }) {
            let missing = || WriteError::MissingGlyph(run.text.chars().next().unwrap_or_default());
            let font = run.font.and_then(|id| self.load(id)).ok_or_else(missing)?;
            let glyphs = shape(&font, &run.text, run.is_right_to_left, language).ok_or_else(missing)?;
            let start = label.at + Point::new(width, 0.0);
            width += glyphs.iter().map(|glyph| glyph.advance * size).sum::<f64>();
            set.push(GlyphRun { font, size, start, text: run.text, glyphs });
        }
        let shift = match label.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        set.iter_mut().for_each(|run| run.start.x -= shift);
        Ok(set)
    }

    /// Takes the first of the emoji's or the theme's fonts that has `c`, or else Noto's for its script, or else any.
    fn choose(
        &mut self,
        c: char,
        is_emoji: bool,
        weight: Weight,
        is_italic: bool,
        language: &str,
    ) -> Option<ID> {
        let installed = &self.installed;
        *self.chosen.entry((c, is_emoji, weight, is_italic, language.to_owned())).or_insert_with(|| {
            let style = if is_italic { Style::Italic } else { Style::Normal };
            let find = |name| {
                installed.query(&Query { families: &[Family::Name(name)], weight, style, ..Query::default() })
            };
            let has_glyph =
                |data: &[u8], index| Face::parse(data, index).is_ok_and(|face| face.glyph_index(c).is_some());
            let has = |&id: &ID| installed.with_face_data(id, has_glyph) == Some(true);
            let noto = noto_family(script_of(c), language);
            let emoji = EMOJI_FONTS.into_iter().filter(|_| is_emoji);
            emoji.chain(FONTS).chain([noto.as_str()]).filter_map(find).find(has).or_else(|| {
                let mut others: Vec<&str> =
                    installed.faces().flat_map(|face| &face.families).map(|it| it.0.as_str()).collect();
                others.sort_by_key(|name| (!name.contains("Sans") && !name.contains("Gothic"), *name));
                others.dedup();
                others.into_iter().filter_map(find).find(has)
            })
        })
    }

    fn load(&mut self, id: ID) -> Option<FontFile> {
        if !self.loaded.contains_key(&id) {
            let file = self.installed.with_face_data(id, |data, index| FontFile {
                id,
                data: Arc::new(data.to_vec()),
                index,
            })?;
            self.loaded.insert(id, file);
        }
        self.loaded.get(&id).cloned()
    }
}

fn shape(font: &FontFile, text: &str, is_right_to_left: bool, language: &str) -> Option<Vec<Glyph>> {
    let face = rustybuzz::Face::from_slice(&font.data, font.index)?;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
    language.parse().into_iter().for_each(|language| buffer.set_language(language));
    let shaped = rustybuzz::shape(&face, &[], buffer);
    let in_ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts());
    let glyphs = glyphs.map(|((info, position), start)| Glyph {
        id: info.glyph_id as u16,
        advance: in_ems(position.x_advance),
        offset: Point::new(in_ems(position.x_offset), in_ems(position.y_offset)),
        source: start..starts().filter(|&other| other > start).min().unwrap_or(text.len()),
    });
    Some(glyphs.collect())
}
