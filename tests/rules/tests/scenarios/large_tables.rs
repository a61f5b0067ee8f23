use hexhall_rule_tests::stage::Stage;
use hexhall_rule_tests::{Knights, json};

use crate::{PLENTY, table};

#[test]
fn s46_s79_five_players_have_the_larger_bank_and_the_usual_pieces() {
    let game = table("new-shores", 5).start();
    assert_eq!((game.bank("ore"), game.deck("development")), (24, 34));
    assert_eq!(game.seat(4)["supply"], json!({"road": 15, "settlement": 5, "city": 4, "ship": 15}));
}

#[test]
fn s46_s80_a_special_build_slot_takes_gifts_and_claims_but_moves_no_ship() {
    let mut game = table("forgotten-tribe", 5).acting(&["", &format!("ship 0,-3,NE; {PLENTY}")]);
    assert!(!game.end_turn().verbs(1).contains(&"moveShip".to_owned()));
    assert_eq!(game.play(1, "buildShip 0,-3,NW").points(1), 1);
    assert!(
        table("wonders", 5).acting(&["", "city 0,0,N 0,0,S; cards ore"]).end_turn().allows(1, "claimWonder theater")
    );
}

#[test]
fn s80_the_second_of_a_pair_may_attack_and_a_special_builder_may_not() {
    let line = format!("ships 3,0,S 2,1,N 2,0,S 1,1,N 1,0,S 0,1,N 0,0,S -1,1,N -1,0,S -2,1,N -2,0,S; {PLENTY}");
    let pirates = table("pirate-islands", 6);
    assert!(!pirates.acting(&["", "", "", &line]).end_turn().allows(3, "attackFortress"));
    assert!(pirates.option("pairedPlayers", true).acting(&["", "", "", &line]).end_turn().allows(3, "attackFortress"));
}

#[test]
fn s84_sx12_the_deserts_divide_the_north_into_two_areas() {
    let mut game = table("through-the-desert", 5).acting(&[&format!("ship 0,-3,NW 4,-3,NW 6,-3,NW; {PLENTY}")]);
    let points = ["0,-3,N", "4,-3,N", "6,-3,N"]
        .map(|corner| game.play(0, format!("buildSettlement {corner}")).tally(0, "special_points"));
    assert_eq!(points, [2, 4, 4]);
}
