//! The macro that declares a call.

/// Declares [`Call`](crate::Call), and after it each call as
///
/// ```text
/// Variant: fn method(argument: Type [RANGE], ...) -> Outcome = |world| effect;
/// ```
///
/// From that follow the variant, the function that makes it, its arm of `apply`, its JSON Schema, and the method
/// of a world and of a context, which checks the ranges, has the effect and records the call. A type of more than one
/// word is in parentheses.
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
                $name:ident: $Type:tt $([$range:ident])?
            ),* $(,)?) -> $Outcome:ty = |$state:ident| $effect:expr;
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
                #[doc = concat!("A call of [`", stringify!($method), "`](crate::WalkerWorld::", stringify!($method), ").")]
                pub fn $method($($name: argument!(named $Type)),*) -> Self {
                    Self::$Variant { $($name: $name.into()),* }
                }
            )*

            /// Adds these calls to the schema of the others.
            pub(crate) fn add_declared_schemas(all: &mut Json) {$(
                super::stored::add_schema(all, stringify!($method), concat!($($doc),+), Vec::from([$(
                    field::property::<_, argument!(stored $Type)>(
                        stringify!($name),
                        concat!($($argument_doc),*),
                        measure!($($range)?),
                        None$(.or(Some(&Default::$default())))?,
                    )
                ),*]));
            )*}
        }

        for_world_and_context! {
            /// Makes a call that is held as a value. The registry reads the providers and controllers that it adds.
            ///
            /// # Errors
            ///
            /// Those of the call's own method, a body's name or a kind that is unknown, and a registry with two types
            /// for one kind.
            pub fn apply(&mut self, call: &Call, registry: &Registry) -> Result<()> {
                registry.check()?;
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
                    let $name = argument!(converted $name: $Type);
                    $(field::check(stringify!($name), &$name, measure!($range))?;)?
                )*
                let $state = &mut *self;
                let outcome = $effect?;
                self.record(|| Call::$method($(argument!(recorded $name: $Type)),*));
                Ok(outcome)
            }
        )*}
    };
}

/// An argument's type as a method takes it, as a call's function does and as a call stores it. Then its value as
/// the effect has it, as a call's function is given it, and as a stored one stands for it.
macro_rules! argument {
    (taken Fx) => { impl Into<Fx> };
    (taken SurfaceId) => { impl Into<SurfaceId> };
    (taken (Option<BodyId>)) => { impl Into<Option<BodyId>> };
    (taken ($Type:ty)) => { $Type };
    (taken $Type:ident) => { $Type };

    (named BodyId) => { impl Into<Target> };
    (named SurfaceId) => { impl Into<Target> };
    (named (Option<BodyId>)) => { Option<Target> };
    (named $Type:tt) => { argument!(taken $Type) };

    (stored BodyId) => { Target };
    (stored SurfaceId) => { Target };
    (stored (Option<BodyId>)) => { Option<Target> };
    (stored (&str)) => { String };
    (stored ($Type:ty)) => { $Type };
    (stored $Type:ident) => { $Type };

    (converted $name:ident: Fx) => { Into::<Fx>::into($name) };
    (converted $name:ident: SurfaceId) => { Into::<SurfaceId>::into($name) };
    (converted $name:ident: (Option<BodyId>)) => { Into::<Option<BodyId>>::into($name) };
    (converted $name:ident: $Type:tt) => { $name };

    (recorded $name:ident: (Option<BodyId>)) => { $name.map(Target::Id) };
    (recorded $name:ident: $Type:tt) => { $name };

    (resolved $world:ident, $name:ident: BodyId) => { $name.resolve_as(stringify!($name), $world)? };
    (resolved $world:ident, $name:ident: SurfaceId) => { $name.resolve_surface(stringify!($name), $world)? };
    (resolved $world:ident, $name:ident: (Option<BodyId>)) => { Target::resolve_some($name, $world)? };
    (resolved $world:ident, $name:ident: (&str)) => { $name };
    (resolved $world:ident, $name:ident: $Type:tt) => { Clone::clone($name) };
}

pub(super) use {argument, calls};
