//! XML as a tree of elements.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::import::notes::quoted;
use crate::json::without_byte_order_mark;

/// The same as for JSON.
const DEEPEST: usize = 128;

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    /// The root of a document. Entities that it declares are not expanded, so using one is an error.
    pub fn parse(text: &str) -> Result<Self> {
        let text = without_byte_order_mark(text);
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open = Vec::new();
        loop {
            let start = reader.buffer_position();
            let taken = reader.read_event().map_err(cause).and_then(|event| take(event, &mut open));
            match taken {
                Ok(Some(root)) => return Ok(root),
                Ok(None) => {}
                Err(error) => {
                    let before = &text[..text.floor_char_boundary(start as usize)];
                    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                    return Err(error.at_line(before.matches('\n').count() + 1, column));
                }
            }
        }
    }

    fn new(tag: &BytesStart<'_>) -> Result<Self> {
        let attributes = tag.attributes().map(|attribute| {
            let attribute = attribute.map_err(cause)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(cause)?;
            Ok((attribute.key.as_ref().into(), value.into()))
        });
        let attributes = attributes.collect::<Result<_>>()?;
        Ok(Self { name: tag.name().as_ref().into(), attributes, ..Self::default() })
    }

    pub fn attribute(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}

/// Adds an event to the elements that are open, and gives the root when that closes.
fn take(event: Event<'_>, open: &mut Vec<Element>) -> Result<Option<Element>> {
    let mut add_text = |text: &str| open.last_mut().into_iter().for_each(|own| own.text += text);
    match event {
        Event::Text(text) => add_text(&text.xml10_content()),
        Event::CData(text) => add_text(&text.xml10_content()),
        Event::GeneralRef(name) => match name.resolve_char_ref().map_err(cause)? {
            Some(c) => add_text(c.encode_utf8(&mut [0; 4])),
            None => {
                let unknown = || syntax(format_args!("unknown entity {}", quoted(&name)));
                add_text(resolve_xml_entity(&name).ok_or_else(unknown)?);
            }
        },
        Event::Start(_) if open.len() == DEEPEST => {
            return Err(Error::too_large("levels of nesting in a file", DEEPEST));
        }
        Event::Start(tag) => open.push(Element::new(&tag)?),
        Event::End(_) => match (open.pop(), open.last_mut()) {
            (Some(closed), Some(parent)) => parent.children.push(closed),
            (root, _) => return Ok(root),
        },
        Event::Eof => return Err(Error::new(ErrorKind::Syntax, "the XML is cut short")),
        _ => {}
    }
    Ok(None)
}

/// The parser's own error says only what sort of fault it is, and its source says the rest.
fn cause(fault: impl core::error::Error) -> Error {
    syntax(fault.source().unwrap_or(&fault))
}

fn syntax(fault: impl Display) -> Error {
    // The parser quotes names whole, however long.
    let words: Vec<_> = alloc::format!("{fault}").split(' ').take(40).map(excerpt).collect();
    Error::new(ErrorKind::Syntax, format_args!("not valid XML: {}", words.join(" ")))
}
