//! The printed maps of the first four scenarios for three and four players.

use crate::grid::{hex, hexes};
use crate::layout::Drawing;
use crate::{Hex, Layout, ParseError, Piece};

pub(crate) struct PrintedMap {
    pub(crate) drawing: &'static Drawing,
    pub(crate) harbors: &'static str,
    /// Whether the kinds of harbour are part of the map, or always shuffled.
    pub(crate) prints_harbors: bool,
    pub(crate) robber: Option<Hex>,
    pub(crate) pirate: Option<Hex>,
    /// The sea hexes that a variable setup shuffles with the outlying land.
    pub(crate) outer_sea: &'static [Hex],
}

impl PrintedMap {
    pub(crate) const BLANK: Self =
        Self { drawing: &[], harbors: "", prints_harbors: false, robber: None, pirate: None, outer_sea: &[] };

    pub(crate) fn layout(&self) -> Result<Layout, ParseError> {
        let mut layout = Layout::drawn(self.drawing, self.harbors)?;
        layout.start_marker(Piece::Robber, self.robber);
        layout.start_marker(Piece::Pirate, self.pirate);
        layout.shuffle.harbors = !self.prints_harbors;
        Ok(layout)
    }
}

/// S27.
pub(super) static NEW_SHORES_3: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     H12 X5  ~   ~"),
        (-2, -1, "  ~   ~   ~   P4  M9"),
        (-1, -2, "~   G4  P6  ~   G3  ~"),
        (0, -2, "   P2  M5  F10 ~   X4"),
        (1, -3, " H8  P10 P9  F8  ~   ~"),
        (2, -3, "   G11 M3  H11 ~   M8"),
        (3, -3, "     G6  F5  ~   H10"),
    ],
    harbors: "-1,-1,W grain; 1,-1,W 3:1; -3,1,NW ore; -4,2,NE 3:1; 0,1,NE wool; -3,3,W brick; \
              -3,4,NE lumber; -1,3,W 3:1",
    prints_harbors: true,
    robber: Some(hex(0, -3)),
    pirate: Some(hex(3, 0)),
    outer_sea: &hexes([(2, -3), (3, -3), (3, -1), (2, 1)]),
};

/// S28.
pub(super) static NEW_SHORES_4: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     M8  P11 ~   X4  ~"),
        (-2, -1, "  ~   ~   ~   ~   H5  M2"),
        (-1, -2, "~   P5  F6  M4  ~   F9  ~"),
        (0, -2, "   G12 H11 G3  P9  ~   X10"),
        (1, -3, " H6  F10 D   G11 F5  ~   ~"),
        (2, -3, "   M3  P4  H9  P8  ~   H3"),
        (3, -3, "     G8  F2  M10 ~   G6"),
    ],
    harbors: "-1,-1,NW 3:1; 0,-1,NE grain; -2,0,W ore; 1,0,NE 3:1; 2,1,W wool; -3,2,W 3:1; \
              0,3,NW 3:1; -4,4,NE brick; -2,4,NW lumber",
    prints_harbors: false,
    robber: Some(hex(-1, 1)),
    pirate: Some(hex(4, 0)),
    outer_sea: &hexes([(2, -3), (4, -3), (4, -1), (3, 1)]),
};

/// S31.
pub(super) static FOUR_ISLANDS_3: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     ~   ~   G4  P3"),
        (-2, -1, "  M4  F9  ~   G9  H5"),
        (-1, -2, "P6  M10 ~   F8  H11 ~"),
        (0, -2, "   ~   ~   ~   ~   ~"),
        (1, -3, " G11 M8  F3  ~   H10 H6"),
        (2, -3, "   F5  P9  ~   M2  G5"),
        (3, -3, "     P12 ~   ~   ~"),
    ],
    harbors: "0,-1,NW ore; 3,-2,NE 3:1; -2,-1,NW 3:1; 1,0,NE brick; -4,2,NE 3:1; -3,1,NE lumber; \
              2,2,NW grain; -2,3,NW wool; 0,2,NW 3:1",
    prints_harbors: true,
    robber: Some(hex(-3, 3)),
    pirate: Some(hex(0, 0)),
    outer_sea: &[],
};

/// S32.
pub(super) static FOUR_ISLANDS_4: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     P8  ~   F9  F11"),
        (-2, -1, "  H10 ~   M3  G12 P5"),
        (-1, -2, "G5  F3  ~   H5  M10 ~"),
        (0, -2, "   ~   ~   F6  ~   ~"),
        (1, -3, " H4  P9  ~   ~   F9  P11"),
        (2, -3, "   G6  M4  H2  ~   M8"),
        (3, -3, "     P10 G11 ~   G4"),
    ],
    harbors: "-1,-2,W grain; 3,-1,NW lumber; -2,0,NW 3:1; 0,0,NW 3:1; -4,2,NE brick; 2,1,NW ore; \
              2,2,NW 3:1; -2,2,NE 3:1; -3,3,W wool",
    prints_harbors: true,
    robber: Some(hex(2, -2)),
    pirate: Some(hex(3, 0)),
    outer_sea: &[],
};

/// S38.
pub(super) static FOG_ISLANDS_3: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     ?   ?   ~   H6  F11"),
        (-2, -1, "  ?   ?   ?   ~   F5  G3"),
        (-1, -2, "~   ~   ~   ?   ~   P8  P9"),
        (0, -2, "   F6  P5  ~   ?   ~   M4"),
        (1, -3, " ~   H11 F9  ~   ?   ~   ~"),
        (2, -3, "   ~   M8  G10 ~   ?   ?"),
        (3, -3, "     ~   P12 ~   ?   ?"),
    ],
    harbors: "3,-3,NE 3:1; 5,-3,W wool; 4,-1,NE grain; -3,1,NE ore; 4,0,W 3:1; -3,2,NE lumber; \
              -1,3,NW brick; -2,3,W 3:1",
    prints_harbors: true,
    robber: Some(hex(-2, 3)),
    pirate: Some(hex(-3, 0)),
    outer_sea: &[],
};

/// S39.
pub(super) static FOG_ISLANDS_4: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     ?   ~   H4  G10 M3"),
        (-2, -1, "  ?   ?   ~   P9  F6  H12"),
        (-1, -2, "~   ~   ?   ~   ~   P10 M8"),
        (0, -2, "   M3  ~   ?   ?   ~   G11"),
        (1, -3, " G6  F4  ~   ?   ?   ~   F5"),
        (2, -3, "   H9  P8  ~   ?   ?   ~"),
        (3, -3, "     P2  F5  ~   ?   ?"),
    ],
    harbors: "2,-3,NE wool; 5,-3,W 3:1; 4,-3,NW grain; 4,-1,NE brick; -2,0,W lumber; -4,2,NE ore; \
              3,1,NE 3:1; -3,3,W 3:1; -3,4,NW 3:1",
    prints_harbors: true,
    robber: Some(hex(4, -2)),
    pirate: Some(hex(-3, 0)),
    outer_sea: &[],
};

/// S43.
pub(super) static DESERT_3: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     X4  D   ~   M8"),
        (-2, -1, "  F3  D   F4  ~   P11"),
        (-1, -2, "G6  D   H5  P6  ~   ~"),
        (0, -2, "   ~   M3  F10 ~   X5"),
        (1, -3, " F11 H6  G2  H9  ~   ~"),
        (2, -3, "   M10 G9  F8  ~   G9"),
        (3, -3, "     P8  P4  ~   M5"),
    ],
    harbors: "1,-2,NE lumber; -4,2,NE wool; -2,1,NW grain; 0,1,NE 3:1; 0,2,NW 3:1; -3,4,NW brick; \
              -3,3,W ore; -1,3,W 3:1",
    prints_harbors: true,
    robber: Some(hex(0, -2)),
    pirate: Some(hex(3, 0)),
    outer_sea: &hexes([(3, -1), (2, 1)]),
};

/// S44.
pub(super) static DESERT_4: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "     X10 D   F5  ~   M9"),
        (-2, -1, "  M11 D   H3  P6  ~   G4"),
        (-1, -2, "G8  D   M8  G10 F4  ~   H2"),
        (0, -2, "   ~   F10 H11 P9  ~   ~"),
        (1, -3, " H12 H6  G5  F8  ~   X5  P3"),
        (2, -3, "   P3  P11 M4  ~   ~   ~"),
        (3, -3, "     ~   F9  ~   M6  G12"),
    ],
    harbors: "3,-3,W brick; 2,-1,NE 3:1; 2,0,NW 3:1; -1,0,W wool; 0,2,NW 3:1; -3,2,W grain; \
              -3,3,NW ore; -3,4,NE 3:1; -1,3,W lumber",
    prints_harbors: true,
    robber: Some(hex(0, -2)),
    pirate: Some(hex(4, 0)),
    outer_sea: &hexes([(3, 0), (2, 2)]),
};
