//! A drawing as a PNG picture.

use super::fonts::{Fonts, GlyphRun};
use super::write_error::WriteError;
use crate::drawing::model::{Colour, Drawing, Geometry, Look, Primitive, Segment, theme};
use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder, RasterGlyphImage, RasterImageFormat::PNG};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};

/// Three pixels for each of the drawing's make 288 to the inch, which is sharp in print and on a slide.
const USUAL_SCALE: f64 = 3.0;
/// A large tree gets a lower scale, down to 1, so that its picture takes at most 200 MB of memory.
const MAX_PIXELS: f64 = 5e7;

pub fn pictures(drawings: &[Drawing], mut fonts: Fonts) -> Result<Vec<Vec<u8>>, WriteError> {
    drawings.iter().map(|drawing| picture(drawing, &mut fonts)).collect()
}

fn picture(drawing: &Drawing, fonts: &mut Fonts) -> Result<Vec<u8>, WriteError> {
    let scale = (MAX_PIXELS / (drawing.width * drawing.height)).sqrt().floor().min(USUAL_SCALE);
    let size = drawing.size().scaled(scale);
    let mut pixmap =
        Pixmap::new(size.width.ceil() as u32, size.height.ceil() as u32).ok_or(WriteError::TooLarge)?;
    pixmap.fill(colour(theme::PAPER, Look::UNSET));
    for painted in drawing.painted() {
        let (origin, look) = (painted.origin, painted.look);
        let place =
            Transform::from_scale(scale as f32, scale as f32).pre_translate(origin.x as f32, origin.y as f32);
        match painted.subject {
            Primitive::Shape(geometry) => _ = paint_shape(&mut pixmap, geometry, look, place),
            Primitive::Label(label) => {
                for run in fonts.set(label, look, &drawing.language)? {
                    paint_glyphs(&mut pixmap, &run, look, place).ok_or_else(|| {
                        WriteError::Encoding(format!(
                            "the font that has `{}` is of a kind that PNG figures can't use",
                            run.text
                        ))
                    })?;
                }
            }
        }
    }
    pixmap.encode_png().map_err(|error| WriteError::Encoding(error.to_string()))
}

fn colour(colour: Colour, look: Look) -> Color {
    let [red, green, blue] = colour.channels();
    Color::from_rgba8(red, green, blue, (look.opacity.unwrap_or(1.0) * 255.0) as u8)
}

fn paint(solid: Colour, look: Look) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(solid, look));
    paint
}

fn paint_shape(pixmap: &mut Pixmap, geometry: &Geometry, look: Look, place: Transform) -> Option<()> {
    let mut path = PathBuilder::new();
    for segment in geometry.segments() {
        match segment {
            Segment::Move(to) => path.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => path.line_to(to.x as f32, to.y as f32),
            Segment::Curve([a, b, to]) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            Segment::Close => path.close(),
        }
    }
    let path = path.finish()?;
    if let Some(fill) = look.fill_colour() {
        pixmap.fill_path(&path, &paint(fill, look), FillRule::Winding, place, None);
    }
    let stroke = Stroke {
        width: look.stroke_width.unwrap_or(1.0) as f32,
        line_cap: if look.has_round_caps { LineCap::Round } else { LineCap::Butt },
        line_join: if look.has_round_joins { LineJoin::Round } else { LineJoin::Miter },
        dash: look.dashes.and_then(|dashes| StrokeDash::new(dashes.map(|it| it as f32).into(), 0.0)),
        ..Stroke::default()
    };
    pixmap.stroke_path(&path, &paint(look.stroke?, look), &stroke, place, None);
    Some(())
}

/// Returns `None` for a glyph that is only layers of colour, which would come out blank.
fn paint_glyphs(pixmap: &mut Pixmap, run: &GlyphRun, look: Look, place: Transform) -> Option<()> {
    let face = Face::parse(&run.font.data, run.font.index).ok()?;
    let (unit, ink) = (
        run.size as f32 / f32::from(face.units_per_em()),
        paint(look.fill_colour().unwrap_or(theme::PAPER), look),
    );
    let mut pen = run.start.x;
    for glyph in &run.glyphs {
        let mut outline = GlyphOutline(PathBuilder::new());
        face.outline_glyph(GlyphId(glyph.id), &mut outline);
        let (x, y) = (pen + glyph.offset.x * run.size, run.start.y - glyph.offset.y * run.size);
        let place = place.pre_translate(x as f32, y as f32);
        if let Some(image) =
            face.glyph_raster_image(GlyphId(glyph.id), u16::MAX).filter(|it| it.format == PNG)
        {
            let scale = run.size as f32 / f32::from(image.pixels_per_em);
            paint_image(pixmap, &image, look, place.pre_scale(scale, scale))?;
        } else if let Some(path) = outline.0.finish() {
            pixmap.fill_path(&path, &ink, FillRule::Winding, place.pre_scale(unit, -unit), None);
        } else if face.is_color_glyph(GlyphId(glyph.id)) {
            return None;
        }
        pen += glyph.advance * run.size;
    }
    Some(())
}

/// Paints an emoji's picture. `place` maps its pixels, from the glyph's origin.
fn paint_image(
    pixmap: &mut Pixmap,
    image: &RasterGlyphImage<'_>,
    look: Look,
    place: Transform,
) -> Option<()> {
    let picture = Pixmap::decode_png(image.data).ok()?;
    let paint = PixmapPaint {
        opacity: look.opacity.unwrap_or(1.0) as f32,
        quality: FilterQuality::Bicubic,
        ..PixmapPaint::default()
    };
    let place = place.pre_translate(image.x.into(), -f32::from(image.y) - picture.height() as f32);
    pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
    Some(())
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
