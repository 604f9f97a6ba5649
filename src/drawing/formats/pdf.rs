//! Drawings as the pages of a PDF, whose text can be searched and copied.

use super::fonts::{Fonts, GlyphRun};
use super::write_error::WriteError;
use crate::drawing::model::{Colour, Drawing, Geometry, Look, POINTS_PER_PIXEL, Point, Primitive, Segment};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use std::collections::HashMap;

/// Each page has its drawing's own size, so that a document can include it as a picture.
pub fn document(drawings: &[Drawing], mut fonts: Fonts) -> Result<Vec<u8>, WriteError> {
    let (mut document, mut embedded) = (Document::new(), HashMap::new());
    if let Some(first) = drawings.first() {
        document.set_metadata(Metadata::new().title(first.title.clone()).language(first.language.clone()));
    }
    for drawing in drawings {
        let size = drawing.size().scaled(POINTS_PER_PIXEL);
        let settings =
            PageSettings::from_wh(size.width as f32, size.height as f32).ok_or(WriteError::TooLarge)?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for painted in drawing.painted() {
            let runs = match painted.subject {
                Primitive::Label(label) => fonts.set(label, painted.look, &drawing.language)?,
                Primitive::Shape(_) => Vec::new(),
            };
            let (scale, origin) = (POINTS_PER_PIXEL as f32, point(painted.origin * POINTS_PER_PIXEL));
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, origin.x, origin.y));
            set_look(&mut surface, painted.look);
            if let Primitive::Shape(geometry) = painted.subject {
                path(geometry).iter().for_each(|path| surface.draw_path(path));
            }
            for run in runs {
                let font = embedded
                    .entry(run.font.id)
                    .or_insert_with(|| Font::new(run.font.data.clone().into(), run.font.index));
                font.iter().for_each(|font| write_glyphs(&mut surface, &run, font));
            }
            surface.pop();
        }
    }
    document.finish().map_err(|error| WriteError::Encoding(format!("{error:?}")))
}

fn point(point: Point) -> geom::Point {
    geom::Point::from_xy(point.x as f32, point.y as f32)
}

fn set_look(surface: &mut Surface<'_>, look: Look) {
    let opacity =
        look.opacity.and_then(|opacity| NormalizedF32::new(opacity as f32)).unwrap_or(NormalizedF32::ONE);
    let paint = |colour: Colour| {
        let [red, green, blue] = colour.channels();
        Paint::from(rgb::Color::new(red, green, blue))
    };
    surface.set_fill(look.fill_colour().map(|colour| Fill {
        paint: paint(colour),
        opacity,
        ..Fill::default()
    }));
    surface.set_stroke(look.stroke.map(|colour| Stroke {
        paint: paint(colour),
        opacity,
        width: look.stroke_width.unwrap_or(1.0) as f32,
        line_cap: if look.has_round_caps { LineCap::Round } else { LineCap::Butt },
        line_join: if look.has_round_joins { LineJoin::Round } else { LineJoin::Miter },
        dash: look.dashes.map(|dashes| StrokeDash { array: dashes.map(|it| it as f32).into(), offset: 0.0 }),
        ..Stroke::default()
    }));
}

fn path(geometry: &Geometry) -> Option<geom::Path> {
    let mut path = PathBuilder::new();
    for segment in geometry.segments() {
        match segment {
            Segment::Move(to) => path.move_to(point(to).x, point(to).y),
            Segment::Line(to) => path.line_to(point(to).x, point(to).y),
            Segment::Curve(points) => {
                let [first, second, to] = points.map(point);
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn write_glyphs(surface: &mut Surface<'_>, run: &GlyphRun, font: &Font) {
    let glyphs = run.glyphs.iter().map(|glyph| {
        let (id, offset) = (GlyphId::new(glyph.id.into()), point(glyph.offset));
        KrillaGlyph::new(id, glyph.advance as f32, offset.x, offset.y, 0.0, glyph.source.clone(), None)
    });
    surface.draw_glyphs(
        point(run.start),
        &Vec::from_iter(glyphs),
        font.clone(),
        &run.text,
        run.size as f32,
        false,
    );
}
