//! Bodies and events, as numbers that `tape.ts` makes objects of. That is several times as quick as JSON.
//!
//! A tape is pairs of a [`Code`] and a number, for a stack machine: a list or an object comes after its items. Texts, and the
//! keys of objects, cross once, and then by their numbers.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::Serialize;
use serde::ser::{self, Error as _, Impossible, Serializer};
use serde_json::Error;
use wasm_bindgen::prelude::*;

use crate::crossing::{Outcome, refusal, to_json};

/// Past this many, all are forgotten, since a game can make up names for ever.
const MOST_TEXTS: usize = 4096;

enum Code {
    End,
    Number,
    Boolean,
    Null,
    Text,
    List,
    Object,
    ForgetTexts,
}

/// The keys of an object. Each is a shorter one with a key more.
#[derive(Default)]
struct Shape {
    keys: Vec<&'static str>,
    longer: Vec<(&'static str, usize)>,
}

#[derive(Default)]
struct Tape {
    numbers: Vec<f64>,
    texts: Vec<String>,
    text_numbers: HashMap<String, usize>,
    shapes: Vec<Shape>,
}

thread_local! {
    static TAPE: RefCell<Tape> = RefCell::new(Tape { shapes: vec![Shape::default()], ..Tape::default() });
}

/// Gives the address of the tape, which holds until the next is written.
pub fn write(value: impl Serialize) -> Outcome<usize> {
    TAPE.with_borrow_mut(|tape| {
        tape.numbers.clear();
        if tape.texts.len() > MOST_TEXTS {
            tape.texts.clear();
            tape.text_numbers.clear();
            tape.put(Code::ForgetTexts, 0.0);
        }
        value.serialize(&mut *tape).map_err(refusal)?;
        tape.put(Code::End, 0.0);
        Ok(tape.numbers.as_ptr().addr())
    })
}

#[wasm_bindgen]
pub fn tape_text(number: usize) -> Option<String> {
    TAPE.with_borrow(|tape| tape.texts.get(number).cloned())
}

#[wasm_bindgen]
pub fn tape_keys(shape: usize) -> Outcome<String> {
    TAPE.with_borrow(|tape| to_json(tape.shapes.get(shape).map(|own| &own.keys)))
}

impl Tape {
    fn put(&mut self, code: Code, number: f64) {
        self.numbers.extend([f64::from(code as u8), number]);
    }

    fn only(&mut self, code: Code, number: f64) -> Result<(), Error> {
        self.put(code, number);
        Ok(())
    }

    #[inline(never)]
    fn with_key(&mut self, shape: usize, key: &'static str) -> usize {
        let known = self.shapes[shape].longer.iter().find(|own| std::ptr::eq(own.0, key));
        known.map(|own| own.1).unwrap_or_else(|| {
            let (new, keys) = (self.shapes.len(), [&self.shapes[shape].keys[..], &[key]].concat());
            self.shapes[shape].longer.push((key, new));
            self.shapes.push(Shape { keys, longer: Vec::new() });
            new
        })
    }
}

/// A list with its length so far, or an object with its shape.
struct Open<'a>(&'a mut Tape, usize);

macro_rules! methods {
    ($tape:ident; $($method:ident$(<$T:ident>)?($($name:tt: $Type:ty),*) -> $Made:ty = $body:expr;)*) => {$(
        fn $method$(<$T: Serialize + ?Sized>)?($tape, $($name: $Type),*) -> Result<$Made, Error> {
            $body
        }
    )*};
}

macro_rules! numbers {
    ($($method:ident $Type:ty),*) => {$(
        fn $method(self, value: $Type) -> Result<(), Error> {
            self.serialize_f64(value as f64)
        }
    )*};
}

type Never = Impossible<(), Error>;
type Key = &'static str;

fn unfit<T>() -> Result<T, Error> {
    Err(Error::custom("a trace has no such value"))
}

impl<'a> Serializer for &'a mut Tape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeMap = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    numbers! {
        serialize_i8 i8, serialize_i16 i16, serialize_i32 i32, serialize_i64 i64, serialize_f32 f32,
        serialize_u8 u8, serialize_u16 u16, serialize_u32 u32, serialize_u64 u64
    }

    methods! { self;
        serialize_f64(value: f64) -> () = self.only(Code::Number, value);
        serialize_bool(value: bool) -> () = self.only(Code::Boolean, value.into());
        serialize_none() -> () = self.only(Code::Null, 0.0);
        serialize_unit() -> () = self.serialize_none();
        serialize_some<T>(value: &T) -> () = value.serialize(self);
        serialize_newtype_struct<T>(_: Key, value: &T) -> () = value.serialize(self);
        serialize_unit_variant(_: Key, _: u32, name: Key) -> () = self.serialize_str(name);
        serialize_seq(_: Option<usize>) -> Open<'a> = Ok(Open(self, 0));
        serialize_tuple(_: usize) -> Open<'a> = Ok(Open(self, 0));
        serialize_struct(_: Key, _: usize) -> Open<'a> = Ok(Open(self, 0));
        serialize_char(_: char) -> () = unfit();
        serialize_bytes(_: &[u8]) -> () = unfit();
        serialize_unit_struct(_: Key) -> () = unfit();
        serialize_newtype_variant<T>(_: Key, _: u32, _: Key, _: &T) -> () = unfit();
        serialize_map(_: Option<usize>) -> Never = unfit();
        serialize_tuple_struct(_: Key, _: usize) -> Never = unfit();
        serialize_tuple_variant(_: Key, _: u32, _: Key, _: usize) -> Never = unfit();
        serialize_struct_variant(_: Key, _: u32, _: Key, _: usize) -> Never = unfit();
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Result<(), Error> {
        let number = self.text_numbers.get(text).copied().unwrap_or_else(|| {
            self.text_numbers.insert(text.into(), self.texts.len());
            self.texts.push(text.into());
            self.texts.len() - 1
        });
        self.only(Code::Text, number as f64)
    }
}

macro_rules! lists {
    ($($Trait:ident),*) => {$(
        impl ser::$Trait for Open<'_> {
            type Ok = ();
            type Error = Error;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
                self.1 += 1;
                item.serialize(&mut *self.0)
            }

            fn end(self) -> Result<(), Error> {
                self.0.only(Code::List, self.1 as f64)
            }
        }
    )*};
}

lists!(SerializeSeq, SerializeTuple);

impl ser::SerializeStruct for Open<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Key, value: &T) -> Result<(), Error> {
        // Only a game in Rust has data on its bodies.
        if key == "data" {
            return Ok(());
        }
        self.1 = self.0.with_key(self.1, key);
        value.serialize(&mut *self.0)
    }

    fn end(self) -> Result<(), Error> {
        self.0.only(Code::Object, self.1 as f64)
    }
}
