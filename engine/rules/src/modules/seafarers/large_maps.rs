//! The printed maps of the first four scenarios for five and six players.

use super::maps::PrintedMap;
use crate::grid::hex;

/// S81.
pub(super) static NEW_SHORES: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "    X9  ~   M8  P12 H9  ~   M6"),
        (-2, -1, "  M11 ~   G5  F9  G3  F8  ~   ~"),
        (-1, -2, "P8  ~   F11 H4  P2  M10 F12 ~   H12"),
        (0, -2, "  ~   G8  P3  M6  G4  P5  D   ~"),
        (1, -3, "H4  ~   P4  G10 F5  M11 F3  ~   G3"),
        (2, -3, "  F2  ~   H11 M9  G2  H6  ~   ~"),
        (3, -3, "    X5  ~   D   P6  H10 ~   X10"),
    ],
    harbors: "3,-3,NE 3:1; 1,-2,NW brick; 4,-2,NE wool; 0,-1,W 3:1; 5,-1,W lumber; -2,1,NE 3:1; \
              4,1,NW wool; 3,2,W grain; -2,3,NE 3:1; -1,4,NE ore; 1,4,NW 3:1",
    robber: Some(hex(4, 0)),
    pirate: Some(hex(-3, 0)),
    ..PrintedMap::BLANK
};

/// S82.
pub(super) static SIX_ISLANDS: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "    P12 M4  ~   F6  ~   M9  P6"),
        (-2, -1, "  F8  M10 ~   M11 H10 ~   G3  H10"),
        (-1, -2, "H11 G9  ~   P3  F4  ~   ~   F4  ~"),
        (0, -2, "  ~   ~   ~   ~   ~   ~   ~   ~"),
        (1, -3, "~   H4  ~   ~   P8  F10 ~   F5  G6"),
        (2, -3, "  F9  G12 ~   G5  M3  ~   H8  P9"),
        (3, -3, "    P5  M6  ~   P2  ~   H5  G2"),
    ],
    harbors: "1,-3,NW 3:1; 3,-3,NE brick; 6,-3,NE wool; 0,-1,NW 3:1; 4,-1,NE lumber; -2,0,NE 3:1; \
              -3,2,W wool; 5,2,W grain; -2,3,NE 3:1; -1,3,NE ore; 1,4,NE 3:1",
    robber: Some(hex(0, -3)),
    pirate: Some(hex(-3, 0)),
    ..PrintedMap::BLANK
};

/// S83.
pub(super) static FOG_ISLANDS: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "    H5  P6  M3  D   H11 H8  M11 G6"),
        (-2, -1, "  ~   G2  P4  M6  M10 P9  H12 F4  ~"),
        (-1, -2, "?   ~   F8  G9  H3  M12 G10 F3  ~   ?"),
        (0, -2, "  ?   ~   ~   F5  G11 P8  ~   ~   ?"),
        (1, -3, "?   ?   ?   ~   ~   ~   ~   ?   ?   ?"),
        (2, -3, "  ?   ?   ?   ?   ?   ?   ?   ?   ?"),
        (3, -3, "    X4  ?   ?   ?   ?   ?   ?   X10"),
    ],
    harbors: "0,-3,NE 3:1; 2,-3,NW brick; 4,-3,NE 3:1; 7,-3,NW lumber; 0,-2,W wool; 7,-2,W 3:1; \
              0,0,NE grain; 4,0,NW 3:1; 2,1,NW ore",
    robber: Some(hex(3, -3)),
    pirate: Some(hex(5, 0)),
    ..PrintedMap::BLANK
};

/// S84.
pub(super) static DESERT: PrintedMap = PrintedMap {
    drawing: &[
        (-3, 0, "    X4  M6  H11 ~   F12 G5  M3  H6"),
        (-2, -1, "  F5  P2  D   D   D   D   D   ~   ~"),
        (-1, -2, "~   ~   ~   G2  F8  P9  F10 ~   ~   X10"),
        (0, -2, "  M4  F5  G10 H5  P10 F4  H8  ~   ~"),
        (1, -3, "P12 G3  H12 M6  H11 M3  G9  ~   ~   M8"),
        (2, -3, "  H9  M11 ~   ~   ~   ~   ~   P11 F3"),
        (3, -3, "    P6  ~   P8  G2  ~   X4  ~   G9"),
    ],
    harbors: "5,-1,W 3:1; -2,0,NW brick; 0,0,NW wool; -3,1,NW 3:1; 4,1,NW lumber; -3,2,W 3:1; \
              -1,2,NW wool; 0,2,NE grain; 2,2,NE 3:1; -2,3,NW ore; -4,4,NE 3:1",
    robber: Some(hex(3, -2)),
    pirate: Some(hex(3, 3)),
    ..PrintedMap::BLANK
};
