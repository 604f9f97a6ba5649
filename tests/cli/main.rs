//! End-to-end tests: each runs the binary as a user would.

mod draw;
mod exam;
mod exam_latex;
mod exam_moodle;
mod exam_print;
mod faults;
mod games;
mod init;
mod interactive;
mod leaks;
mod manual;
mod marking;
mod notes;
mod questions;
mod releases;
mod schemas;
mod searches;
mod serve;
mod site;
mod snapshots;
mod solve;
mod support;
mod translate_everything;
mod translate_pages;
mod translate_update;
mod translator;
