//! What a player can do, and why it may be refused.

use crate::action::actions;
use crate::modules::{
    artisan, barbarian_attack, base, caravans, cloth, coins, explorers, fishermen, harvest, knights, pirate_islands,
    rivers, seafarers, traders, variants, wonders,
};
use crate::name::kinds;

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
    coins { BuyGold = "buyGold", BuyWithGold = "buyWithGold" }
    explorers::gold { SellForGold = "sellForGold" }
    explorers::sailing { SetSail = "setSail", SailShip = "sailShip", BoostShip = "boostShip" }
    explorers::landing {
        TransferCargo = "transferCargo",
        LandSettler = "landSettler",
        LandCrew = "landCrew",
        LoadCargo = "loadCargo",
    }
    explorers::missions { DeliverCargo = "deliverCargo", RollForFish = "rollForFish" }
    explorers::pirate { ChasePirateShip = "chasePirateShip", PlacePirateShip = "placePirateShip" }
    rivers { BuildBridge = "buildBridge", PayRansom = "payRansom" }
    caravans::vote { BidForCamel = "bidForCamel", PlaceCamel = "placeCamel" }
    barbarian_attack::muster { BuyMusterCard = "buyMusterCard", TakeBarbarian = "takeBarbarian", PlaceBarbarian = "placeBarbarian" }
    barbarian_attack::riders { PlaceRider = "placeRider", MoveRider = "moveRider" }
    barbarian_attack::training { ActivateRider = "activateRider", PromoteRider = "promoteRider" }
    barbarian_attack::progress {
        PlaySmithOnRiders = "playSmithOnRiders",
        PlayWarlordOnRiders = "playWarlordOnRiders",
        PlayDeserterOnRider = "playDeserterOnRider",
        GiveUpRider = "giveUpRider",
        PlayIntrigueOnBarbarian = "playIntrigueOnBarbarian",
        RobHex = "robHex",
    }
    traders::roads { BuildPlazaRoad = "buildPlazaRoad" }
    traders::wagon {
        UpgradeWagon = "upgradeWagon",
        MoveWagon = "moveWagon",
        BoostWagon = "boostWagon",
        PlaySwiftJourney = "playSwiftJourney",
    }
    traders::highwaymen {
        MoveBarbarian = "moveBarbarian",
        DriveOffBarbarian = "driveOffBarbarian",
        ExpelBarbarian = "expelBarbarian",
        ChaseBarbarian = "chaseBarbarian",
    }
    seafarers::harbors { PlaceHarbor = "placeHarbor" }
    cloth { MovePirateForCloth = "movePirateForCloth" }
    pirate_islands::fortress { AttackFortress = "attackFortress" }
    wonders { ClaimWonder = "claimWonder", BuildWonder = "buildWonder" }
}

kinds! {
    /// Why something was refused. The names are stable.
    pub(crate) enum Reason: "a reason" {
        GameOver = "GAME_OVER",
        NotYourTurn = "NOT_YOUR_TURN",
        WrongPhase = "WRONG_PHASE",
        NotInRuleset = "NOT_IN_RULESET",
        ActionLimit = "ACTION_LIMIT_REACHED",
        OffBoard = "OFF_BOARD",
        WrongTerrain = "WRONG_TERRAIN",
        Occupied = "PLACE_OCCUPIED",
        Closed = "PLACE_CLOSED",
        TooClose = "TOO_CLOSE_TO_BUILDING",
        NotConnected = "NOT_CONNECTED",
        NoSuchPiece = "NO_SUCH_PIECE",
        NoPiecesLeft = "NO_PIECES_LEFT",
        NotEnoughCards = "NOT_ENOUGH_CARDS",
        BankShort = "BANK_SHORT",
        WrongCount = "WRONG_CARD_COUNT",
        WrongKind = "WRONG_CARD_KIND",
        MustMove = "MUST_MOVE",
        InvalidVictim = "INVALID_VICTIM",
        DeckEmpty = "DECK_EMPTY",
        CardNotHeld = "CARD_NOT_HELD",
        CardTooNew = "CARD_BOUGHT_THIS_TURN",
        OncePerTurn = "ONCE_PER_TURN",
        NoEffect = "NO_EFFECT",
        NotActive = "KNIGHT_NOT_ACTIVE",
        TooWeak = "KNIGHT_TOO_WEAK",
        TooSoon = "TOO_SOON",
        LevelTooLow = "LEVEL_TOO_LOW",
        AtMaximum = "AT_MAXIMUM",
        NeedsCity = "NEEDS_CITY",
        TooManyCards = "TOO_MANY_PROGRESS_CARDS",
        NotOpen = "ROUTE_NOT_OPEN",
        InvalidDie = "INVALID_DIE",
        WrongPayment = "WRONG_PAYMENT",
        InvalidHarvest = "INVALID_HARVEST",
        NoRoom = "NO_ROOM",
        TooFar = "NOT_ENOUGH_TRANSPORT",
        NoSuchTiles = "NO_SUCH_TILES",
        InvalidRow = "INVALID_ROW",
        OutOfReach = "OUT_OF_REACH",
        NoSuchCargo = "NO_SUCH_CARGO",
        InvalidTrade = "INVALID_TRADE",
        TradingClosed = "TRADING_CLOSED",
        OfferNotOpen = "OFFER_NOT_OPEN",
        NotYourOffer = "NOT_YOUR_OFFER",
        OfferLimit = "OFFER_LIMIT_REACHED",
        ImpossibleOutcome = "IMPOSSIBLE_OUTCOME",
        InvalidSandbox = "INVALID_SANDBOX",
    }
}
