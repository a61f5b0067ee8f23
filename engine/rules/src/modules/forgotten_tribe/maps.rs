//! The printed maps.

use crate::grid::hex;
use crate::modules::seafarers::maps::PrintedMap;

pub(super) struct Chart {
    pub(super) map: PrintedMap,
    pub(super) point_gifts: &'static str,
    pub(super) card_gifts: &'static str,
    pub(super) harbor_gifts: &'static str,
}

/// S52.
pub(super) static SMALL: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    X   M   ~   D   M   G"),
            (-2, -1, "  ~   ~   ~   ~   ~   ~   ~"),
            (-1, -2, "G6  F9  M11 H5  F6  M4  ~   P"),
            (0, -2, "  P10 H8  P4  G12 F5  P2  ~"),
            (1, -3, "F11 G9  M3  P8  H10 G3  ~   F"),
            (2, -3, "  ~   ~   ~   ~   ~   ~   ~"),
            (3, -3, "    D   H   ~   H   D   X"),
        ],
        harbors: "",
        robber: Some(hex(1, 3)),
        pirate: Some(hex(2, -3)),
        ..PrintedMap::BLANK
    },
    point_gifts: "0,-3,NE 3,-3,NE 5,-3,NE 6,-1,W 5,1,W -3,4,NW -1,4,NE 2,4,NW",
    card_gifts: "0,-3,W 6,-3,W -3,3,W 3,3,W",
    harbor_gifts: "0,-3,NW 3,-3,NW 5,-1,NE 4,2,NW -4,4,NE 0,4,NW",
};

/// S85.
pub(super) static LARGE: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    D   D   ~   X   X   ~   P   P"),
            (-2, -1, "  ~   ~   ~   ~   ~   ~   ~   ~   ~"),
            (-1, -2, "G3  H5  M11 P8  H4  F10 G4  H3  F8  M5"),
            (0, -2, "  F11 P12 F5  G10 P5  H9  G2  P9  H10"),
            (1, -3, "F6  M4  G9  H8  F11 M3  P4  G6  F3  M6"),
            (2, -3, "  ~   ~   ~   ~   ~   ~   ~   ~   ~"),
            (3, -3, "    D   D   ~   M   H   ~   G   X"),
        ],
        harbors: "",
        robber: Some(hex(-2, 3)),
        pirate: Some(hex(-1, 3)),
        ..PrintedMap::BLANK
    },
    point_gifts: "0,-3,NW 1,-3,NW 3,-3,NE 4,-3,NW 6,-3,NW -3,4,NE 0,4,NE 0,4,NW 3,4,NW 4,4,NW",
    card_gifts: "0,-3,W 4,-3,NE 8,-3,W -3,3,W 5,3,W -1,4,NE",
    harbor_gifts: "1,-3,NE 3,-3,NW 6,-3,NE 7,-3,NE -4,4,NE -2,4,NW 1,4,NW 2,4,NE",
};
