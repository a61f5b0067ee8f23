action-damageRoad = Damage a road
about-action-damageRoad = Choose which of your roads the earthquake hits.
action-repairRoad = Repair a road
about-action-repairRoad = Mend a damaged road. You cannot build roads while you have one.
ware-repair = Repair
action-assistNeighbor = Give a card
about-action-assistNeighbor = Give a card of your choice to a player with fewer points.
action-buildNeutral = Build for a neutral colour
about-action-buildNeutral = Place a free piece for either neutral colour.
action-exchangeKnightCard = Exchange a Knight
about-action-exchangeKnightCard = Give up a played Knight for 2 trade tokens. It no longer counts for the Largest Army.
action-exchangeKnight = Exchange a knight
about-action-exchangeKnight = Take a knight off the board, for as many trade tokens as it is strong.
action-forceTrade = Force a trade
about-action-forceTrade = Draw 2 random cards from your opponent, and give 2 of your choice back. It costs 1 trade token, or 2 if you are ahead.
form-forceTrade-false = Resources only
form-forceTrade-true = Commodities too, at twice the price
action-banishRobber = Banish the robber
about-action-banishRobber = Send the robber to the desert. It costs 1 trade token, or 2 if you are ahead.

decision-damage_road = { event_card-earthquake }
about-decision-damage_road = Which road is damaged.
decision-give_left = Passing a card on
about-decision-give_left = Which card goes to the next player.
decision-assist = Helping a neighbour
about-decision-assist = Which card goes to which player with fewer points.
decision-second_roll = Second roll
about-decision-second_roll = With two players, each turn has a second number.
decision-neutral = Building for a neutral colour
about-decision-neutral = Which neutral colour gets a piece, and where.
decision-give_back = Giving cards back
about-decision-give_back = Which two cards complete a forced trade.

about-good-trade_token = You start with 5. A new settlement earns 1 on the coast and 2 at the desert.

about-award-harbormaster = For the most built at harbours, at least 3: a settlement counts 1 and a city 2.

mark-damaged = Damaged
about-mark-damaged = Its owner builds no road until it is repaired, and no settlement that only it leads to.

deck-event = Event cards
about-deck-event = They give the number in place of the dice.

about-event_card-blank = Only the number counts.
about-event_card-robber_attacks = It counts as rolling a 7.
about-event_card-robber_flees = The robber returns to the desert, or leaves the board if it cannot. Nobody is robbed.
about-event_card-plentiful_year = Everyone takes a resource of their choice.
about-event_card-epidemic = For this number, every building collects only one resource from a hex.
about-event_card-earthquake = Everyone chooses one of their roads to be damaged.
about-event_card-good_neighbors = Everyone passes a card of their choice to the next player.
about-event_card-tournament = Those with the most played Knights, or the strongest active knights, take a resource of their choice.
about-event_card-calm_seas = Those with the most buildings at harbours take a resource of their choice.
about-event_card-trade_advantage = The holder of the Longest Road, or else whoever alone has the most roads, steals a card.
about-event_card-conflict = The holder of the Largest Army, or else whoever alone has the strongest knights, steals a card.
about-event_card-neighborly_assistance = Those with the most points each give a card to a player with fewer.

cause-event_card = Event card
about-cause-event_card = Taken from the bank because of an event.
cause-gift = Gift
about-cause-gift = Given away because of an event. Only the two players see what.
cause-forced_trade = Forced trade
about-cause-forced_trade = Taken or given back in a trade that tokens paid for.
cause-trade_tokens = Trade tokens
about-cause-trade_tokens = Earned at the start, for a settlement or for a knight.
