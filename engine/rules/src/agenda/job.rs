/// Declares each automatic step with its stored name and the function that performs it.
macro_rules! jobs {
    ($($Job:ident $({ $($field:ident: $Type:ty),* })? = $name:literal => $run:path;)+) => {
        /// A step that needs nobody's decision.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Job {
            $($Job $({ $($field: $Type),* })?,)+
        }

        $crate::agenda::as_words!(Job { $($Job $({ $($field),* })? = $name,)+ });

        impl Job {
            #[inline]
            pub(crate) fn run(self, play: &mut $crate::referee::Play<'_>, seat: $crate::Seat) {
                match self {
                    $(Self::$Job $({ $($field),* })? => $run(play, seat $($(, $field)*)?),)+
                }
            }
        }
    };
}

pub(crate) use jobs;
