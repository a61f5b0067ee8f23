use hexhall_proto::v1::action::Kind;
use hexhall_proto::{Error, v1 as pb};
use hexhall_rules::{Action, action};

use crate::exhaustive::match_all;
use crate::field::convert;

macro_rules! actions {
    ($($Action:ident { $($field:ident),* })+) => {
        /// An action as the API writes it.
        pub fn action_to(action: &Action) -> pb::Action {
            let kind = match_all!(action, Action {
                $($Action(action::$Action { $($field),* }) => Kind::$Action(convert!(to $Action { $($field),* })),)+
            });
            pb::Action { kind: Some(kind) }
        }

        /// Reads an action. `resign` is the table's business, and not one of the engine's.
        #[expect(unused_variables, reason = "some actions have no fields")]
        pub fn action_from(action: &pb::Action) -> Result<Action, Error> {
            match &action.kind {
                $(Some(Kind::$Action(wire)) => Ok(convert!(from wire action::$Action { $($field),* }).into()),)+
                Some(Kind::Resign(_)) | None => {
                    Err(Error::invalid("MISSING_ACTION", r#"name one action of the game, such as {"roll": {}}"#))
                }
            }
        }
    };
}

actions! {
    Roll {}
    EndTurn {}
    Pass {}
    BuildRoad { edge }
    BuildSettlement { corner }
    BuildCity { corner }
    Discard { cards }
    MoveRobber { hex, victim }
    BuyDevelopmentCard {}
    PlayKnight {}
    PlayRoadBuilding {}
    PlayYearOfPlenty { cards }
    PlayMonopoly { resource }
    TradeWithBank { give, take }
    OfferTrade { give, take, to, counter_to }
    AcceptOffer { offer }
    DeclineOffer { offer }
    WithdrawOffer { offer }
    TakeCards { cards }
    GiveCards { cards }
    BuildKnight { corner }
    ActivateKnight { corner }
    PromoteKnight { corner }
    MoveKnight { from, to }
    ChaseRobber { corner }
    PlaceKnight { corner }
    GiveUpKnight { corner }
    CommitKnight { corner }
    BuildWall { corner }
    BuyImprovement { track }
    PlaceMetropolis { corner }
    LoseCity { corner }
    DrawProgressCard { track }
    DiscardProgressCard { card }
    TakeProgressCard { card }
    OfferAtHarbor { victim, resource }
    PlayAlchemist { red, yellow }
    PlayCrane { track }
    PlayEngineer { corner }
    PlayInventor { first, second }
    PlayIrrigation {}
    PlayMedicine { corner }
    PlayMining {}
    PlayScienceRoadBuilding {}
    PlaySmith { corner }
    PlayBishop { hex }
    PlayDeserter { victim }
    PlayDiplomat { edge }
    PlayIntrigue { corner }
    PlaySaboteur {}
    PlaySpy { victim }
    PlayWarlord {}
    PlayWedding {}
    PlayCommercialHarbor {}
    PlayMasterMerchant { victim }
    PlayMerchant { hex }
    PlayMerchantFleet { kind }
    PlayResourceMonopoly { resource }
    PlayTradeMonopoly { commodity }
    BuildShip { edge }
    MoveShip { from, to }
    MovePirate { hex, victim }
    ChasePirate { corner }
    Steal { victim }
    UpgradeBuilding { corner, piece }
    PlayMedicineOnUpgrade { corner, piece }
    PlayBishopOnVillain {}
    DamageRoad { edge }
    RepairRoad { edge }
    AssistNeighbor { to, kind }
    BuildNeutral { owner, place }
    ExchangeKnightCard {}
    ExchangeKnight { corner }
    ForceTrade { commodities }
    BanishRobber {}
    SpendFish { reward, tokens }
    SwapFish { token }
    PassBoot { to }
    SetPreference { harvest, swap }
    DeclareHarvest { cards }
    PayWith { cards }
    BuildOutpost { corner }
    BuildStorehouse { corner }
    ChooseWallMode { token }
    MoveVillain { villain, hex, victim, take }
    ChaseVillain { corner, villain }
    SpendFavors { kind }
    MoveToken { from, to, kind }
    BuySpice {}
    CashSpice {}
    DraftTiles { factory, color, row, count }
    PlaceHarborSettlement { corner }
    LaunchShip { edge, scrap }
    BuildCargo { cargo, ship, corner }
    JettisonCargo { cargo, ship, corner }
    BuyGold { kind }
    BuyWithGold { resource }
    SellForGold { kind }
    SetSail {}
    SailShip { ship, to }
    BoostShip { ship }
    TransferCargo { ship, corner, hold }
    LandSettler { ship, corner }
    LandCrew { ship, hex }
    LoadCargo { ship, hex }
    DeliverCargo { ship }
    RollForFish {}
    ChasePirateShip { ship }
    PlacePirateShip { hex, victim }
    StoreToken { corner }
    BuildBridge { edge }
    PayRansom {}
    BidForCamel { cards }
    PlaceCamel { edge, northward }
    BuyMusterCard {}
    TakeBarbarian { hex }
    PlaceBarbarian { hex }
    PlaceRider { edge }
    MoveRider { from, to }
    ActivateRider { edge }
    PromoteRider { edge }
    PlaySmithOnRiders {}
    PlayWarlordOnRiders {}
    PlayDeserterOnRider { victim }
    GiveUpRider { edge }
    PlayIntrigueOnBarbarian { hex }
    RobHex { hex }
    BuildPlazaRoad { corner }
    UpgradeWagon {}
    MoveWagon { to }
    BoostWagon {}
    PlaySwiftJourney {}
    MoveBarbarian { from, to }
    DriveOffBarbarian { place }
    ExpelBarbarian { to }
    ChaseBarbarian { corner, place }
    PlaceHarbor { edge, card }
    MovePirateForCloth { hex, victim }
    AttackFortress {}
    ClaimWonder { card }
    BuildWonder {}
}
