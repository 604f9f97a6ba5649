//! An XML document, built as a tree.

use crate::base::escape::{escape, without_forbidden};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use std::io;

/// Its texts are cleared of control characters, which XML can't hold and the library lets through.
pub struct Element {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Element>,
}

pub fn element(name: &'static str) -> Element {
    Element { name, attributes: Vec::new(), text: String::new(), children: Vec::new() }
}

impl Element {
    pub fn with(mut self, attribute: &'static str, value: &str) -> Self {
        self.attributes.push((attribute, without_forbidden(value)));
        self
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: escape(text), ..self }
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Wraps it in an element for each name, the innermost first.
    pub fn within<const N: usize>(self, names: [&'static str; N]) -> Self {
        names.into_iter().fold(self, |inner, name| element(name).child(inner))
    }

    pub fn to_document(&self) -> Vec<u8> {
        let mut xml = Writer::new_with_indent(Vec::new(), ' ', 0);
        let declared = xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        declared.and_then(|()| self.write(&mut xml)).expect("the document goes to memory");
        xml.get_mut().push(b'\n');
        xml.into_inner()
    }

    fn write(&self, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes = self.attributes.iter().map(|(name, value)| (*name, value.as_str()));
        let start = xml.create_element(self.name).with_attributes(attributes);
        match self.children.is_empty() {
            true => start.write_text_content(BytesText::from_escaped(&self.text)),
            false => start.write_inner_content(|xml| self.children.iter().try_for_each(|it| it.write(xml))),
        }
        .map(drop)
    }
}
