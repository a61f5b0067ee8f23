log-fleet_sailed = The pirate fleet sailed on.
log-fleet_left = With the last fortress gone, the pirate fleet left.
log-goods-fleet =
    { $way ->
        [out] { $from } lost { $goods } to the pirate fleet.
       *[in] { $to } took { $goods } from the pirate fleet.
    }
log-warship = { $seat } turned a ship into a warship.
log-mark-warship = A ship became a warship.
log-die-fortress = { $seat } attacked their fortress, and rolled { $face }.
log-fortress_hit =
    The fortress has { $count } hit { $count ->
        [one] point
       *[other] points
    } left.
log-fortress_taken = { $seat } captured the fortress, which is now their settlement.
log-ship_sunk = { $seat } lost a ship.
prompt-take_resources-fleet = You have beaten the pirate fleet: take a resource of your choice.
refusal-NO_EFFECT-warships = All your ships are warships.
refusal-NOT_CONNECTED-fortress = Your ships have not reached your fortress.
refusal-PLACE_CLOSED-line = A ship must extend your line by a shortest way.
