//! The macro that declares a call.

/// Declares [`Call`](crate::Call), and after it each call as
///
/// ```text
/// Variant: fn method(argument: Type [RANGE], ...) -> Outcome = |stage| effect;
/// ```
///
/// From that follow the variant, the function that makes it, its arm of `apply`, its JSON Schema, and the method
/// of a world and of a context, which checks the ranges, has the effect and records the call.
macro_rules! calls {
    (
        $(#[$attribute:meta])*
        pub enum Call { $($written_out:tt)* }
        apply($world:ident, $registry:ident) { $($arms:tt)* }
        $(
            $(#[doc = $doc:expr])+
            $Variant:ident: fn $method:ident($(
                $(#[doc = $argument_doc:expr])*
                $(#[serde($default:ident)])?
                $name:ident: $Type:ident $([$range:ident])?
            ),* $(,)?) -> $Outcome:ty = |$stage:ident| $effect:expr;
        )*
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the methods of the same names have the docs")]
        pub enum Call {
            $($written_out)*
            $(
                #[non_exhaustive]
                $Variant {$(
                    $(#[doc = $argument_doc])*
                    $(#[serde($default)])?
                    $name: argument!(stored $Type),
                )*},
            )*
        }

        impl Call {
            $(
                #[doc = concat!("A call of [`", stringify!($method), "`](WalkerWorld::", stringify!($method), ").")]
                pub fn $method($($name: argument!(named $Type)),*) -> Self {
                    Self::$Variant { $($name: $name.into()),* }
                }
            )*

            /// Adds these calls to the schema of the others.
            pub(crate) fn add_declared_schemas(all: &mut Json) {$(
                super::stored::add_schema(all, stringify!($method), concat!($($doc),+), Vec::from([$(
                    field::property::<_, $Type>(
                        stringify!($name),
                        concat!($($argument_doc),*),
                        measure!($($range)?),
                        None$(.or(Some(&$Type::$default())))?,
                    )
                ),*]));
            )*}
        }

        impl WalkerWorld {
            /// Makes a call that is held as a value. The registry reads the providers and controllers that it adds.
            ///
            /// # Errors
            ///
            /// Those of the call's own method, and a body's name or a kind that is unknown.
            pub fn apply(&mut self, call: &Call, registry: &Registry) -> Result<()> {
                let ($world, $registry) = (self, registry);
                match call {
                    $($arms)*
                    $(Call::$Variant { $($name),* } => {
                        $world.$method($(argument!(resolved $world, $name: $Type)),*).map(drop)
                    })*
                }
            }
        }

        for_world_and_context! {$(
            $(#[doc = $doc])+
            pub fn $method(&mut self, $($name: argument!(taken $Type)),*) -> Result<$Outcome> {
                $(
                    let $name: $Type = $name.into();
                    field::check(stringify!($name), &$name, measure!($($range)?))?;
                )*
                let $stage = &mut self.state.stage;
                let outcome = $effect?;
                self.record(|| Call::$method($($name),*));
                Ok(outcome)
            }
        )*}
    };
}

/// An argument's type as a method takes it, as a call's function does and as a call stores it; and the value
/// that a stored one stands for.
macro_rules! argument {
    (taken Fx) => { impl Into<Fx> };
    (taken $Type:ident) => { $Type };
    (named BodyId) => { impl Into<Target> };
    (named $Type:ident) => { argument!(taken $Type) };
    (stored BodyId) => { Target };
    (stored $Type:ident) => { $Type };
    (resolved $world:ident, $name:ident: BodyId) => { $name.resolve($world)? };
    (resolved $world:ident, $name:ident: $Type:ident) => { *$name };
}

pub(super) use {argument, calls};
