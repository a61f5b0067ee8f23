//! What a player can do. Each action is a type of its own, defined beside its rule.

use crate::modules::{artisan, base, explorers, fishermen, harvest, knights, seafarers, variants};
use crate::name::kinds;
use crate::referee::{At, Cue, Flow, Play, Rule};
use crate::refusal::Checked;
use crate::{Choice, Set};

/// Gathers the actions of all modules into one enum, and sends each to its [`Rule`].
macro_rules! actions {
    ($($($module:ident)::+ { $($Action:ident = $name:literal),+ $(,)? })+) => {
        $(pub use $($module)::+::{$($Action),+};)+

        /// One move of one player.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Action {
            $($(#[doc = concat!("See [`", stringify!($Action), "`].")] $Action($Action),)+)+
        }

        kinds! {
            /// An [`Action`] without its arguments.
            pub enum Verb: "an action" {
                $($($Action = $name,)+)+
            }
        }

        $($(impl From<$Action> for Action {
            #[inline]
            fn from(action: $Action) -> Self {
                Self::$Action(action)
            }
        })+)+

        impl Action {
            /// Which kind of action it is.
            #[inline]
            pub const fn verb(&self) -> Verb {
                match self {
                    $($(Self::$Action(_) => Verb::$Action,)+)+
                }
            }

            #[inline]
            pub(crate) fn check(&self, at: At<'_>) -> Checked {
                match self {
                    $($(Self::$Action(action) => {
                        $Action::ready(at)?;
                        action.check(at)
                    })+)+
                }
            }

            #[inline]
            pub(crate) fn play(&self, play: &mut Play<'_>, cue: Cue) {
                match self {
                    $($(Self::$Action(action) => action.play(play, cue),)+)+
                }
            }
        }

        impl Verb {
            #[inline]
            pub(crate) const fn flow(self) -> Flow {
                const FLOWS: &[Flow] = &[$($($Action::FLOW),+),+];
                FLOWS[self as usize]
            }

            /// A test for each verb costs less than a jump for each, and one test skips a whole group.
            #[inline(always)]
            pub(crate) fn list_all(verbs: Verbs, at: At<'_>, list: &mut Vec<Action>) {
                $(
                    let group = [$(Self::$Action),+];
                    if verbs.all_precede(group[0]) {
                        return;
                    }
                    if verbs.meets(group.into()) {
                        $(if verbs.contains(Self::$Action) {
                            $Action::list(at, list);
                        })+
                    }
                )+
            }

            pub(crate) fn is_possible(self, at: At<'_>) -> bool {
                match self {
                    $($(Self::$Action => $Action::is_possible(at),)+)+
                }
            }

            pub(crate) fn choice(self, at: At<'_>) -> Option<Choice> {
                match self {
                    $($(Self::$Action => $Action::ready(at).ok().and_then(|()| $Action::choice(at)),)+)+
                }
            }
        }
    };
}

actions! {
    base::turn { Roll = "roll", EndTurn = "endTurn", Pass = "pass" }
    base::road { BuildRoad = "buildRoad" }
    base::building { BuildSettlement = "buildSettlement", BuildCity = "buildCity" }
    base::robber { Discard = "discard", MoveRobber = "moveRobber", Steal = "steal" }
    base::development {
        BuyDevelopmentCard = "buyDevelopmentCard",
        PlayKnight = "playKnight",
        PlayRoadBuilding = "playRoadBuilding",
        PlayYearOfPlenty = "playYearOfPlenty",
        PlayMonopoly = "playMonopoly",
    }
    base::bank_trade { TradeWithBank = "tradeWithBank" }
    base::player_trade {
        OfferTrade = "offerTrade",
        AcceptOffer = "acceptOffer",
        DeclineOffer = "declineOffer",
        WithdrawOffer = "withdrawOffer",
    }
    base::picks { TakeCards = "takeCards", GiveCards = "giveCards" }
    knights::training {
        BuildKnight = "buildKnight",
        ActivateKnight = "activateKnight",
        PromoteKnight = "promoteKnight",
    }
    knights::marching { MoveKnight = "moveKnight", ChaseRobber = "chaseRobber" }
    knights::placing { PlaceKnight = "placeKnight" }
    knights::barbarians { CommitKnight = "commitKnight", LoseCity = "loseCity" }
    knights::improvements {
        BuildWall = "buildWall",
        BuyImprovement = "buyImprovement",
        PlaceMetropolis = "placeMetropolis",
    }
    knights::progress { DrawProgressCard = "drawProgressCard", DiscardProgressCard = "discardProgressCard" }
    knights::science {
        PlayAlchemist = "playAlchemist",
        PlayCrane = "playCrane",
        PlayEngineer = "playEngineer",
        PlayInventor = "playInventor",
        PlayIrrigation = "playIrrigation",
        PlayMedicine = "playMedicine",
        PlayMining = "playMining",
        PlayScienceRoadBuilding = "playScienceRoadBuilding",
        PlaySmith = "playSmith",
    }
    knights::trade {
        PlayCommercialHarbor = "playCommercialHarbor",
        OfferAtHarbor = "offerAtHarbor",
        PlayMasterMerchant = "playMasterMerchant",
        PlayMerchant = "playMerchant",
        PlayMerchantFleet = "playMerchantFleet",
        PlayResourceMonopoly = "playResourceMonopoly",
        PlayTradeMonopoly = "playTradeMonopoly",
    }
    knights::politics {
        PlayBishop = "playBishop",
        PlayDeserter = "playDeserter",
        GiveUpKnight = "giveUpKnight",
        PlayDiplomat = "playDiplomat",
        PlayIntrigue = "playIntrigue",
        PlaySaboteur = "playSaboteur",
        PlaySpy = "playSpy",
        TakeProgressCard = "takeProgressCard",
        PlayWarlord = "playWarlord",
        PlayWedding = "playWedding",
    }
    seafarers::ship { BuildShip = "buildShip", MoveShip = "moveShip" }
    seafarers::pirate { MovePirate = "movePirate", ChasePirate = "chasePirate" }
    base::upgrade { UpgradeBuilding = "upgradeBuilding" }
    knights::adapted { PlayMedicineOnUpgrade = "playMedicineOnUpgrade", PlayBishopOnVillain = "playBishopOnVillain" }
    variants::events { DamageRoad = "damageRoad", RepairRoad = "repairRoad", AssistNeighbor = "assistNeighbor" }
    variants::neutrals { BuildNeutral = "buildNeutral" }
    variants::trade_tokens {
        ExchangeKnightCard = "exchangeKnightCard",
        ExchangeKnight = "exchangeKnight",
        ForceTrade = "forceTrade",
        BanishRobber = "banishRobber",
    }
    fishermen::catch { SwapFish = "swapFish" }
    fishermen::spending { SpendFish = "spendFish", PassBoot = "passBoot" }
    harvest::preference { SetPreference = "setPreference" }
    harvest::reaping { DeclareHarvest = "declareHarvest" }
    harvest::paying { PayWith = "payWith", SpendFavors = "spendFavors" }
    harvest::buildings {
        BuildOutpost = "buildOutpost",
        BuildStorehouse = "buildStorehouse",
        ChooseWallMode = "chooseWallMode",
    }
    harvest::villains { MoveVillain = "moveVillain", ChaseVillain = "chaseVillain" }
    harvest::storage { MoveToken = "moveToken", StoreToken = "storeToken" }
    harvest::spice { BuySpice = "buySpice", CashSpice = "cashSpice" }
    artisan::draft { DraftTiles = "draftTiles" }
    explorers::setup { PlaceHarborSettlement = "placeHarborSettlement" }
    explorers::yard { LaunchShip = "launchShip", BuildCargo = "buildCargo", JettisonCargo = "jettisonCargo" }
    explorers::gold { BuyGold = "buyGold", BuyWithGold = "buyWithGold", SellForGold = "sellForGold" }
    explorers::sailing { SetSail = "setSail", SailShip = "sailShip", BoostShip = "boostShip" }
    explorers::landing {
        TransferCargo = "transferCargo",
        LandSettler = "landSettler",
        LandCrew = "landCrew",
        LoadCargo = "loadCargo",
    }
    explorers::missions { DeliverCargo = "deliverCargo", RollForFish = "rollForFish" }
    explorers::pirate { ChasePirateShip = "chasePirateShip", PlacePirateShip = "placePirateShip" }
}

/// A set of kinds of action.
pub(crate) type Verbs = Set<Verb>;
