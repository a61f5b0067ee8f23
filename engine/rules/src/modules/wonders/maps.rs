//! The printed maps.

use crate::grid::hex;
use crate::modules::seafarers::maps::PrintedMap;

pub(super) struct Chart {
    pub(super) map: PrintedMap,
    pub(super) walls: &'static str,
    pub(super) straits: &'static str,
}

/// S71.
pub(super) static SMALL: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    X8  H2  ~   M10 ~   ~"),
            (-2, -1, "  ~   ~   ~   F11 ~   D   ~"),
            (-1, -2, "M12 G6  H11 G10 P3  F9  D   ~"),
            (0, -2, "  M3  G4  M6  P5  H4  D   ~"),
            (1, -3, "H8  P9  ~   ~   H10 ~   ~   X6"),
            (2, -3, "  ~   F3  ~   F8  G9  ~   F4"),
            (3, -3, "    M5  ~   P11 P2  ~   G5"),
        ],
        harbors: "-1,-1,NW 3:1; 1,-1,NW brick; 2,-1,NE 3:1; -2,0,W lumber; -1,1,NW wool; -2,2,W 3:1; \
              1,2,NE grain; 1,3,NW 3:1; -1,4,NW ore",
        robber: Some(hex(4, -1)),
        pirate: None,
        ..PrintedMap::BLANK
    },
    walls: "4,-2,S 3,-1,N 3,-1,S 3,0,N 2,1,N",
    straits: "-1,2,S -2,3,N",
};

/// S88.
pub(super) static LARGE: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    X8  ~   P10 ~   G12 ~   ~   ~"),
            (-2, -1, "  ~   ~   H11 ~   F11 ~   ~   D   D"),
            (-1, -2, "~   H2  P5  G6  H5  G3  P8  F11 D   ~"),
            (0, -2, "  ~   G9  M3  F4  M6  G10 P9  H10 D"),
            (1, -3, "~   ~   H8  P5  ~   H4  F8  M12 ~   ~"),
            (2, -3, "  X6  ~   F10 M3  ~   M9  G4  ~   F4"),
            (3, -3, "    ~   M5  F9  ~   P2  P11 ~   X6"),
        ],
        harbors: "-1,-1,W 3:1; 0,-1,NW brick; 1,-1,NE wool; 3,-1,NE 3:1; -1,1,W lumber; 1,1,NW 3:1; \
              -1,2,W wool; 4,2,NW grain; 3,3,NW 3:1; -2,4,NW ore; 1,4,NW 3:1",
        robber: Some(hex(6, -2)),
        pirate: None,
        ..PrintedMap::BLANK
    },
    walls: "6,-2,S 5,-1,N 6,-1,S 5,0,N 5,1,N",
    straits: "3,-3,S 2,-2,N 1,2,S 0,3,N",
};
