//! The printed maps.

use crate::Hex;
use crate::grid::hex;
use crate::modules::seafarers::maps::PrintedMap;

pub(super) struct Chart {
    pub(super) map: PrintedMap,
    /// Each barren hex, with the numbers of the villages on its N and its S corner.
    pub(super) villages: &'static [(Hex, [u8; 2])],
}

/// S56.
pub(super) static SMALL: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    F4  P6  H5  P11 G8"),
            (-2, -1, "  G3  F12 ~   ~   F3  M9"),
            (-1, -2, "G12 ~   ~   X   ~   ~   ~"),
            (0, -2, "  ~   D   ~   ~   D   ~"),
            (1, -3, "~   ~   ~   X   ~   ~   M2"),
            (2, -3, "  H9  G2  ~   ~   P11 M4"),
            (3, -3, "    P10 F6  M5  G10 H8"),
        ],
        harbors: "0,-3,NE 3:1; 3,-3,NW brick; -1,-2,W 3:1; 5,-2,W lumber; 4,1,W wool; -3,2,W 3:1; \
              2,3,NW grain; -3,4,NE 3:1; 0,4,NW ore",
        robber: Some(hex(-2, -1)),
        pirate: Some(hex(4, 0)),
        ..PrintedMap::BLANK
    },
    villages: &[(hex(1, -1), [11, 8]), (hex(-1, 0), [10, 9]), (hex(2, 0), [4, 5]), (hex(0, 1), [6, 3])],
};

/// S86.
pub(super) static LARGE: Chart = Chart {
    map: PrintedMap {
        drawing: &[
            (-3, 0, "    F4  P6  H5  G12 H3  P11 G8"),
            (-2, -1, "  G3  F12 ~   ~   ~   ~   F3  M9"),
            (-1, -2, "G11 ~   ~   D   ~   D   ~   ~   P3"),
            (0, -2, "  ~   X   ~   ~   ~   ~   X   ~"),
            (1, -3, "M8  ~   ~   D   ~   D   ~   ~   M2"),
            (2, -3, "  H9  G2  ~   ~   ~   ~   P11 M4"),
            (3, -3, "    P10 F6  M5  F11 F8  G10 H6"),
        ],
        harbors: "0,-3,NE 3:1; 3,-3,NW brick; 5,-3,NW wool; -1,-2,W 3:1; 7,-2,W lumber; 6,1,W 3:1; \
              4,3,NW wool; -3,4,NE grain; -1,4,NW 3:1; 2,4,NW ore; -3,2,W 3:1",
        robber: Some(hex(-2, -1)),
        pirate: Some(hex(6, 0)),
        ..PrintedMap::BLANK
    },
    villages: &[
        (hex(1, -1), [2, 5]),
        (hex(3, -1), [10, 8]),
        (hex(-1, 0), [4, 9]),
        (hex(4, 0), [4, 5]),
        (hex(0, 1), [6, 12]),
        (hex(2, 1), [9, 10]),
    ],
};
