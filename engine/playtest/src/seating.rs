use hexhall_bots::Bot;

/// Every way to seat the bots in which none has two more seats than another. So no bot gains from
/// its place in the turn order, or from who sits before it.
pub(crate) fn seatings(bots: &[Bot], players: usize) -> Vec<Vec<Bot>> {
    let mut seatings = vec![Vec::new()];
    for _ in 0..players {
        let longer = |seated: &Vec<Bot>| bots.iter().map(|&bot| [&seated[..], &[bot]].concat()).collect::<Vec<_>>();
        seatings = seatings.iter().flat_map(longer).collect();
    }
    let fair_share = players / bots.len()..=players.div_ceil(bots.len());
    seatings.retain(|seated| {
        bots.iter().all(|bot| fair_share.contains(&seated.iter().filter(|&other| other == bot).count()))
    });
    seatings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_meet_in_every_order_and_share_the_seats_evenly() {
        let count = |bots: usize, players| seatings(&Bot::ALL[..bots], players).len();
        assert_eq!([count(3, 2), count(3, 3), count(3, 4), count(2, 4), count(2, 3), count(1, 6)], [6, 6, 36, 6, 6, 1]);
    }
}
