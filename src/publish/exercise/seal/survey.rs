//! Records what a sheet's papers say. What goes into a digest can never change.
//!
//! It goes by the exercise's own words and not by the finished pages, which a later release may set otherwise.

use super::record::{FORMAT, QuestionRecord, Record, StudentRecord, TextDigests, Wordings};
use crate::base::diagnostic::{Diagnostics, Outcome, Text};
use crate::base::source::Keyword;
use crate::engine::form::Form;
use crate::engine::tree::{Datum, ROOT, Tree};
use crate::publish::course::{Course, Domain, Language};
use crate::publish::exercise::file::{Exercise, Kind};
use crate::publish::exercise::fingerprint::{describe_problem, short_hash};
use crate::publish::exercise::prose::{find_image, parse_passage};
use crate::publish::exercise::question::Question;
use crate::publish::exercise::sheet::{PosedQuestion, Sheet, Variant};
use crate::publish::input::read_bytes;
use crate::text::expression::Variables;
use crate::text::locale::Locale;
use crate::text::markdown::{Link, Prose};
use crate::text::translator::{Context, Translator};
use rayon::prelude::*;

/// Faults in the text are passed over, since rendering reports them.
pub fn survey(sheet: &Sheet, course: &Course) -> Outcome<Record> {
    let exercise = &sheet.exercise;
    let (mut head, mut questions) = (Wordings::new(), Vec::new());
    for question in &exercise.questions {
        questions.push(QuestionRecord {
            id: question.id.clone(),
            problem: digest(&describe_problem(&exercise.seed, question)),
            figure: digest(&figures(question)),
            text: Wordings::new(),
        });
    }
    for tag in exercise.languages.iter().filter(|tag| sheet.variants.iter().any(|it| it.is_set_in(tag))) {
        let locale = Locale::new(&Text { text: tag.clone(), place: exercise.place.clone() }, None)?;
        let mut unlisted = None;
        let language = course.languages.find(tag).unwrap_or_else(|| {
            unlisted.insert(Language::load(locale, &course.folder, &mut Diagnostics::default()))
        });
        let domain = if exercise.kind == Kind::Exam { Domain::Exams } else { Domain::Lessons };
        let reader = Reader { exercise, translator: &course.languages.translator(language, domain, false) };
        head.insert(tag.clone(), reader.head());
        for (record, posed) in questions.iter_mut().zip(&sheet.variants[0].questions) {
            record.text.insert(tag.clone(), reader.question(posed));
        }
    }
    let students = sheet.variants.par_iter().map(student).collect();
    Ok(Record { format: FORMAT, fingerprint: exercise.fingerprint.clone(), head, questions, students })
}

fn digest(datum: &Datum) -> String {
    short_hash(datum.to_string().as_bytes(), 8)
}

fn figures(question: &Question) -> Datum {
    let with_figures = question.parts.iter().filter(|_| question.tree.is_some());
    Datum::list(with_figures.map(|part| {
        let figure = &part.figure;
        // A later entry for a feature overrides an earlier one, and their order is of no account.
        let features =
            figure.features.iter().map(|&(feature, is_shown)| (feature.word(), Datum::from(is_shown)));
        let features = Datum::map(std::collections::BTreeMap::from_iter(features));
        Datum::list([figure.view.word().into(), figure.shapes.word().into(), features])
    }))
}

fn student(variant: &Variant) -> StudentRecord {
    let random = variant.questions.iter().filter(|posed| posed.question.is_random());
    let trees = random.flat_map(|posed| &posed.parts).map(|part| part.solution().tree.to_written(ROOT));
    let orders = variant.parts().flat_map(|part| &part.forms).filter_map(Form::option_order);
    StudentRecord {
        id: variant.student.id.clone(),
        name: digest(&variant.student.name.clone().into()),
        language: variant.student.language.clone(),
        drawn: digest(&Datum::list(trees.chain(orders))),
    }
}

/// Reads an exercise's text as the papers in one language have it.
struct Reader<'a> {
    exercise: &'a Exercise,
    translator: &'a Translator<'a>,
}

impl Reader<'_> {
    fn head(&self) -> TextDigests {
        let Exercise { title, name, instructions, .. } = self.exercise;
        let title = title.as_ref().map_or(name.as_str(), |it| self.translator.label(Context::Title, it).text);
        self.wording(&[title], &[instructions.as_ref()])
    }

    fn question(&self, posed: &PosedQuestion) -> TextDigests {
        let mut passages: Vec<Option<&Text>> = posed.question.passages().map(Some).collect();
        for part in &posed.question.parts {
            passages.push(part.text.as_ref());
            for details in part.asks().iter().map(|ask| &ask.details) {
                passages.push(details.text.as_ref());
                passages.extend(details.options.iter().map(|option| Some(&option.text)));
            }
        }
        let labels = posed.parts.iter().flat_map(|part| self.labels(&part.solution().tree));
        self.wording(&Vec::from_iter(labels), &passages)
    }

    /// Lists the translations of a tree's labels. The labels themselves are part of the problem.
    fn labels<'t>(&'t self, tree: &'t Tree) -> impl Iterator<Item = &'t str> {
        let moves = tree.move_labels().iter().map(|label| (Context::Move, label));
        let players = tree.player_names().iter().map(|name| (Context::Player, name));
        let wordings = moves.chain(players).map(|(context, label)| self.translator.label(context, label));
        wordings.filter(|wording| wording.is_translation).map(|wording| wording.text)
    }

    fn wording(&self, labels: &[&str], passages: &[Option<&Text>]) -> TextDigests {
        let read = |image: &dyn Fn(&Link<'_>) -> Outcome<String>| {
            let links =
                |link: Link<'_>| if link.is_embedded { image(&link) } else { Ok(link.target.to_owned()) };
            let prose =
                Prose { translator: self.translator, variables: &Variables::default(), links: &links };
            let printed = passages.iter().map(|text| {
                let mut document = parse_passage((*text)?, self.translator)?;
                document.hides_solutions = true;
                Some(prose.transcript(&document))
            });
            digest(&Datum::list([Datum::list(labels.iter().copied()), Datum::list(printed)]))
        };
        TextDigests { words: read(&|_| Ok(String::new())), with_images: read(&|link| self.image(link)) }
    }

    fn image(&self, link: &Link<'_>) -> Outcome<String> {
        let mut bytes = read_bytes(&find_image(link, &self.exercise.folder)?, link.target)?;
        // Git may change the line endings of an SVG file.
        bytes.retain(|&byte| byte != b'\r');
        Ok(short_hash(&bytes, 8))
    }
}
