//! The printed maps.

use crate::grid::hex;
use crate::modules::seafarers::maps::PrintedMap;

pub(super) struct Chart {
    pub(super) map: PrintedMap,
    pub(super) route: &'static str,
    pub(super) havens: &'static str,
    /// For each seat: its first ship, its outpost and its fortress.
    pub(super) lines: &'static [&'static str],
}

/// S62.
pub(super) static SMALL: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    X11 M6  ~   ~   G4  H5"),
            (-2, -1, "  H   ~   ~   D   ~   M9  F10"),
            (-1, -2, "G4  ~   ~   D   ~   F3  P8  F5"),
            (0, -2, "  ~   M8  ~   ~   G6  H9  P12"),
            (1, -3, "G10 ~   ~   D   ~   P11 F8  P9"),
            (2, -3, "  H   ~   ~   P   ~   M5  F2"),
            (3, -3, "    X3  M6  ~   ~   G10 H4"),
        ],
        harbors: "4,-3,NW 3:1; 5,-3,NW brick; 6,-3,W lumber; 6,-2,W 3:1; 5,0,W wool; 4,2,NW grain; \
              3,3,NW 3:1; 1,4,NW ore",
        robber: None,
        pirate: Some(hex(0, 3)),
        ..PrintedMap::BLANK
    },
    route: "0,3 -1,3 -1,2 -1,1 0,0 0,-1 1,-2 2,-3 3,-3 3,-2 2,-1 1,0 1,1 1,2",
    havens: "",
    lines: &["3,-2,NE 2,-4,S 0,-3,N", "1,1,NE -1,0,S -3,2,N", "1,3,NW -2,4,N -3,3,S", "2,0,NW -1,0,N -1,-2,S"],
};

/// S87.
pub(super) static LARGE: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    X3  ~   M6  ~   ~   P5  G4  H9"),
            (-2, -1, "  ~   ~   ~   ~   D   ~   M3  H10 F11"),
            (-1, -2, "X11 D   M8  ~   ~   ~   F12 F6  P4  F10"),
            (0, -2, "  ~   ~   ~   D   ~   G6  G4  M5  P8"),
            (1, -3, "X11 D   M6  ~   ~   ~   P2  P10 H3  P5"),
            (2, -3, "  ~   ~   ~   ~   D   ~   G11 M9  H8"),
            (3, -3, "    X3  ~   M8  ~   ~   F9  G5  F4"),
        ],
        harbors: "6,-3,NW 3:1; 7,-3,NW brick; 8,-3,W 3:1; 8,-2,W lumber; 7,0,W wool; 6,2,W 3:1; \
              2,4,NE grain; 3,4,NE 3:1; 5,3,W ore",
        robber: None,
        pirate: Some(hex(0, 3)),
        ..PrintedMap::BLANK
    },
    route: "0,3 0,2 0,1 0,0 1,-1 2,-2 3,-3 4,-3 4,-2 3,-1 2,0 2,1 2,2 1,3",
    havens: "0,0",
    lines: &[
        "4,-3,NE 3,-4,S 0,-4,S",
        "4,-2,NE 2,-3,S 0,-3,S",
        "3,0,NW 0,0,N -2,0,N",
        "2,1,NE 0,0,S -2,0,S",
        "2,3,NW -1,3,N -3,3,N",
        "1,4,NW -1,4,N -4,4,N",
    ],
};
