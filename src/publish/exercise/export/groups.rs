//! Sorts an exercise's asks into groups, and gathers each group's variants into a quiz.

use super::fields::can_mark;
use super::item::ItemScope;
use super::quiz::{Group, Item, Platform, Quiz};
use super::text::{Attachments, TextWriter};
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::drawing::{FILE_FORMATS, Resources};
use crate::publish::exercise::marking::Column;
use crate::publish::exercise::sheet::{Sheet, Variant};
use crate::publish::exercise::words::Words;
use crate::publish::input::installed_fonts;
use crate::text::translator::interface;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use xxhash_rust::xxh3::Xxh3;

/// Fonts are read once for this many variants.
const BATCH_SIZE: usize = 16;

/// An export of one language. Its batches can be worded in parallel, and it is then finished with them.
pub struct Export<'a> {
    sheet: &'a Sheet,
    platform: &'a Platform,
    language: &'a str,
    /// This is `figure.css` for use outside a page.
    figure_style: &'a str,
    groups: Vec<Group<'a>>,
}

/// Some of a group's variants, each with its row in `key.csv`.
pub struct Batch<'a> {
    group: usize,
    variants: Vec<(usize, &'a Variant)>,
}

pub struct WordedBatch {
    group: usize,
    description: String,
    items: Vec<Item>,
    files: BTreeMap<String, Vec<u8>>,
}

impl<'a> Export<'a> {
    /// Gives each question a group for all that the platform marks, and one for each essay.
    pub fn new(sheet: &'a Sheet, platform: &'a Platform, language: &'a str, figure_style: &'a str) -> Self {
        let (exercise, parts) = (&sheet.exercise, Vec::from_iter(sheet.variants[0].parts()));
        let mut groups = Vec::new();
        for (index, question) in exercise.questions.iter().enumerate() {
            let is_essay =
                |column: &Column| column.ask.is_none_or(|ask| !can_mark(&parts[column.part].forms[ask]));
            let is_shared =
                |column: &&Column| !is_essay(column) && (platform.weighs_fields || question.is_random());
            let columns = exercise.marking.columns.iter().filter(|it| it.question == index && !it.is_void);
            let (shared, single): (Vec<_>, Vec<_>) = columns.partition(is_shared);
            let group = |id: &String, columns: Vec<&'a Column>| Group {
                id: id.clone(),
                place: &question.place,
                description: String::new(),
                is_essay: is_essay(columns[0]),
                columns,
                items: Vec::new(),
            };
            groups.extend((!shared.is_empty()).then(|| group(&question.id, shared)));
            groups.extend(single.into_iter().map(|column| {
                group(
                    if column.ask.is_some() { &column.heading } else { &parts[column.part].part.id },
                    vec![column],
                )
            }));
        }
        Self { sheet, platform, language, figure_style, groups }
    }

    fn varies(&self, group: &Group<'_>) -> bool {
        let question = &self.sheet.exercise.questions[group.columns[0].question];
        question.is_random() || question.shuffles()
    }

    pub fn batches(&self) -> Vec<Batch<'a>> {
        let all: Vec<_> =
            (1..).zip(&self.sheet.variants).filter(|it| it.1.is_set_in(self.language)).collect();
        let batches = self.groups.iter().enumerate().flat_map(|(index, group)| {
            let variants = if self.varies(group) { &all } else { &all[..all.len().min(1)] };
            variants
                .chunks(BATCH_SIZE)
                .map(move |variants| Batch { group: index, variants: variants.to_vec() })
        });
        batches.collect()
    }

    pub fn word(&self, batch: &Batch<'_>, words: Words<'_>) -> Outcome<WordedBatch> {
        let (group, mut attachments) = (&self.groups[batch.group], Attachments::default());
        let item =
            |&(row, variant): &(usize, &Variant)| self.item(group, row, variant, words, &mut attachments);
        let items = batch.variants.iter().map(item).collect::<Outcome<_>>()?;

        let Attachments { figures, images: mut files } = attachments;
        let (names, drawings): (Vec<_>, Vec<_>) = figures.into_iter().unzip();
        let format = FILE_FORMATS.iter().find(|format| format.extension == self.platform.figure_format);
        let resources = Resources { css: self.figure_style, fonts: installed_fonts };
        let pictures = (format.expect("a platform names one of our formats").write)(&drawings, &resources)
            .map_err(|error| {
                group.place.error(
                    error.message(),
                    "the export has its figures as pictures, which need fonts such as Noto's",
                )
            })?;
        files.extend(names.into_iter().zip(pictures));
        Ok(WordedBatch {
            group: batch.group,
            description: words.say_number("points", group.points()),
            items,
            files,
        })
    }

    fn item(
        &self,
        group: &Group<'_>,
        row: usize,
        variant: &Variant,
        words: Words<'_>,
        attachments: &mut Attachments,
    ) -> Outcome<Item> {
        let (exercise, student, platform) = (&self.sheet.exercise, &variant.student, self.platform);
        // Anyone may draw this variant, and must not learn a classmate's id from it.
        let shown_id = if student.is_enrolled() { format!("#{row}") } else { student.id.clone() };
        let source = [("variant", &shown_id), ("fingerprint", &exercise.fingerprint)]
            .map(|(label, value)| format!("{} {}", words.say(label), words.formula(value)));
        let source = source[usize::from(!self.varies(group))..].join(" · ");
        let asked = ItemScope { variant, columns: &group.columns, is_partial: exercise.marking.is_partial };
        Ok(Item {
            name: format!("{} {} ({})", group.id, student.id, exercise.fingerprint),
            question: asked.question(&source, TextWriter::new(words, platform, attachments))?,
            feedback: asked.feedback(platform.guards_files, TextWriter::new(words, platform, attachments))?,
        })
    }

    pub fn finish(mut self, batches: Vec<WordedBatch>, notices: &mut Diagnostics) -> Vec<u8> {
        let (exercise, mut files, mut hasher) = (&self.sheet.exercise, BTreeMap::new(), Xxh3::new());
        for batch in batches {
            let group = &mut self.groups[batch.group];
            (&exercise.name, &batch.items, Vec::from_iter(group.columns.iter().map(|it| it.points)))
                .hash(&mut hasher);
            group.description = batch.description;
            group.items.extend(batch.items);
            files.extend(batch.files);
        }
        self.groups.retain(|group| !group.items.is_empty());
        for group in self.groups.iter().filter(|_| !exercise.marking.is_partial) {
            for (column, _) in group.field_counts(&group.items[0]).filter(|&(_, count)| count > 1) {
                notices.add(group.place.notice(
                    format!(
                        "in an export, `{}` earns points box by box, although `partial` is false",
                        column.heading
                    ),
                    "to have it all or nothing, use `--format online` and `plybook mark`",
                ));
            }
        }
        let version = format!("{:08x}", hasher.finish() as u32);
        let name = format!("{} ({}, {version})", exercise.name, self.language);
        (self.platform.write)(&Quiz { name, version, groups: self.groups, files }, notices)
    }

    /// Describes what an export depends on and the keys don't show.
    pub fn stamp(sheet: &Sheet) -> String {
        let marking = &sheet.exercise.marking;
        let points = marking
            .columns
            .iter()
            .map(|it| if it.is_void { " void".to_owned() } else { format!(" {}", it.points) });
        format!(" {}{}", marking.is_partial, points.collect::<String>())
    }

    /// Brings the words that only an export uses into a recording.
    pub fn look_up_own_words(words: Words<'_>) {
        for name in ["moodle_typing", "moodle_skipped", "answer_none", "answer_every_x"] {
            words.say(name);
        }
        for (key, _) in interface::all().filter(|(key, _)| key.starts_with("export_")) {
            words.translator.ui(key);
        }
    }
}
