//! `hexhall load`.

mod pace;
mod player;
mod room;
mod score;
mod watch;

use std::{
    io::{self, Write},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use hexhall_rules::Ruleset;
use http::Uri;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use self::{pace::Pace, room::Room, score::Score};
use crate::{descriptors, span};

const SEATS: u8 = 4;
const ROOMS_AT_ONCE: usize = 32;
const LONGEST_RUN: Duration = Duration::from_hours(24);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The server, started with `--rate-limit off`. With several nodes, each game's players are
    /// spread over them.
    #[arg(long = "url", value_name = "URL[,URL]", value_delimiter = ',', value_parser = parse_url)]
    #[arg(default_value = "http://127.0.0.1:8080")]
    urls: Vec<Uri>,
    /// How many four-seat games to keep going. One that ends is replaced.
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How long to play, once every game has started.
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_length)]
    seconds: Duration,
    /// Moves a second over all games, at random moments [default: each game moves as soon as its
    /// players have seen the last move]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rate: Option<u32>,
    /// The ruleset to play.
    #[arg(long, default_value = "base")]
    ruleset: &'static Ruleset,
    /// How many seats of each game the server's `random` bot takes. Every other seat is a guest
    /// with a connection and a stream.
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..i64::from(SEATS)))]
    bot_seats: u8,
    /// Asks for the whole game in the reply to each move.
    #[arg(long)]
    with_game: bool,
    /// Sends the moves and takes the updates on one `Connect` for each player.
    #[arg(long)]
    connect: bool,
    /// How long to keep the streams open after the last move, like 30s.
    #[arg(long, value_name = "SPAN", default_value = "0s", value_parser = parse_length)]
    hold: Duration,
    /// Prints the results as one JSON object.
    #[arg(long)]
    json: bool,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<()> {
    ensure!(!args.seconds.is_zero(), "--seconds must be more than 0");
    descriptors::allow_many();
    let args = Arc::new(args);

    eprintln!("starting {} games", args.games);
    let rooms = stream::iter(0..args.games as usize).map(|number| Room::open(args.clone(), number));
    let rooms: Vec<Room> = rooms.buffer_unordered(ROOMS_AT_ONCE).try_collect().await?;

    eprintln!("playing for {:?}", args.seconds);
    let (score, end) = (Arc::new(Score::new()?), Instant::now() + args.seconds);
    let playing = rooms.into_iter().map(|room| room.play(Pace::new(args.rate, args.games), end, score.clone()));
    let rooms = playing.collect::<JoinSet<Room>>().join_all().await;

    if !args.hold.is_zero() {
        eprintln!("holding for {:?}", args.hold);
        sleep(args.hold).await;
    }
    eprintln!("resigning");
    stream::iter(rooms).for_each_concurrent(ROOMS_AT_ONCE, Room::close).await;

    let report = score.report(args.seconds);
    report.failures.iter().for_each(|(cause, count)| eprintln!("{count} errors: {cause}"));
    ensure!(report.moves > 0, "no move was made");
    let text = if args.json { report.json().to_string() } else { report.to_string() };
    writeln!(io::stdout(), "{text}").context("cannot print the results")
}

fn parse_url(text: &str) -> Result<Uri, &'static str> {
    let text = text.trim();
    let url = if text.contains("://") { text.parse() } else { format!("http://{text}").parse() };
    let plain = url.ok().filter(|url: &Uri| url.scheme_str() == Some("http"));
    plain.ok_or("expected http://HOST:PORT, a node itself and not a proxy that ends TLS")
}

fn parse_length(text: &str) -> Result<Duration, String> {
    span::parse(text)
        .and_then(|length| if length <= LONGEST_RUN { Ok(length) } else { Err("expected at most 24h".into()) })
}
