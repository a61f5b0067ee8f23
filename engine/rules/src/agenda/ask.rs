/// Declares each decision with its stored name and its prompt, in which `{field}` may stand.
macro_rules! asks {
    ($($Ask:ident $({ $($field:ident: $Type:ty),* })? = $name:literal, $prompt:literal;)+) => {
        /// What a seat is asked to decide. Which actions answer it depends on the rules in play.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Ask {
            $(#[doc = $prompt] $Ask $({ $(#[doc = stringify!($field)] $field: $Type),* })?,)+
        }

        $crate::name::kinds! {
            /// An [`Ask`] without its particulars.
            pub(crate) enum AskKind: "a decision" {
                $($Ask = $name,)+
            }
        }

        $crate::agenda::as_words!(Ask { $($Ask $({ $($field),* })? = $name,)+ });

        impl Ask {
            #[inline]
            pub(crate) const fn kind(self) -> AskKind {
                match self {
                    $(Self::$Ask { .. } => AskKind::$Ask,)+
                }
            }

            /// What is asked, as an English sentence.
            #[expect(unused_variables, reason = "a prompt need not use every field")]
            pub fn prompt(self) -> String {
                match self {
                    $(Self::$Ask $({ $($field),* })? => format!($prompt),)+
                }
            }
        }

        impl AskKind {
            /// The prompt, if it needs no particulars.
            pub(crate) fn plain_prompt(self) -> Option<&'static str> {
                let prompt = match self {
                    $(Self::$Ask => $prompt,)+
                };
                (!prompt.contains('{')).then_some(prompt)
            }
        }
    };
}

pub(crate) use asks;
