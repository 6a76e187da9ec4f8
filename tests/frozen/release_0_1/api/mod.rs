//! A use of every public item of release 0.1. None of it runs: it only has to compile.
//!
//! Each function is called from one with the same signature. Each field and variant is named with its type. A
//! type that is not `#[non_exhaustive]` is built or matched in full, so it cannot gain a field or a variant.
//! Anything else can be added, and a limit can rise.

/// A type has these traits. The longer form has generic parameters: as declared, their names, and a `where` clause.
macro_rules! implements {
    ([$($declared:tt)*] [$($name:ident),*] [$($clause:tt)*] $type:ty: $($traits:tt)+) => {
        const _: () = {
            fn has<Subject: $($traits)+, $($declared)*>() where $($clause)* {}
            fn check<$($declared)*>() where $($clause)* { has::<$type, $($name),*>() }
        };
    };
    ($type:ty: $($traits:tt)+) => { implements!([] [] [] $type: $($traits)+); };
}

/// The value is of exactly this type.
fn is<T>(_: &[T; 1]) {}

mod bodies;
mod calls;
mod controllers;
mod events;
mod files;
mod hooks;
mod import;
mod input;
mod map;
mod movers;
mod moves;
mod numbers;
mod profile;
mod rollback;
mod route;
mod scenes;
mod stage;
mod surfaces;
mod testing;
mod values;
mod view;
mod world;
