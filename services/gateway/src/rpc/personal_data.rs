//! Gathers what every service keeps about one player.

use hexhall_identity::Page;
use hexhall_projection::{GameList, ListPage};
use hexhall_proto::{Error, v1 as pb};
use hexhall_store::chat;
use hexhall_table::to_timestamp;
use uuid::Uuid;

use super::Services;

const GAMES_A_PAGE: u16 = 200;
const LINES_A_PAGE: u32 = 500;

impl Services {
    /// A page of a player's data, and the token of the next: where the games go on, and where the chat does.
    pub(super) async fn personal_data(&self, player: Uuid, token: &str) -> Result<(pb::PlayerData, String), Error> {
        let (mut data, mut games_token, mut last_line) = (pb::PlayerData::default(), "", (Uuid::nil(), 0));
        let is_first = token.trim().is_empty();
        if is_first {
            data = self.identity.personal_data(player).await?;
            data.profile = Some(self.ladder.own_profile(player).await?);
            data.tournaments = self.tournaments.of_player(player).await?;
            data.maps = self.lobby.maps().list(Some(player), Page::new(i32::MAX, "")?).await?.0;
        } else {
            (games_token, last_line) = read_token(token.trim()).ok_or_else(|| {
                Error::invalid("INVALID_FIELD", "pageToken must be the nextPageToken of the page before.")
            })?;
        }

        let mut more_games = String::new();
        if is_first || !games_token.is_empty() {
            let mut page = ListPage::default();
            (page.size, page.token) = (GAMES_A_PAGE, games_token);
            (data.games, more_games) = self.games.lists().page(GameList::OfPlayer(player), page).await?;
            self.present_summaries(&mut data.games).await?;
        }
        for (game, line) in chat::written_by(self.database.pool(), player, last_line, LINES_A_PAGE).await? {
            last_line = (game, line.number);
            let create_time = Some(to_timestamp(line.create_time));
            data.chat.push(pb::OwnLine { game_id: game.to_string(), text: line.text, create_time });
        }
        let is_last = more_games.is_empty() && data.chat.len() < LINES_A_PAGE as usize;
        Ok((data, if is_last { String::new() } else { format!("{more_games}.{}.{}", last_line.0, last_line.1) }))
    }
}

fn read_token(token: &str) -> Option<(&str, (Uuid, i32))> {
    let (games, line) = token.split_once('.')?;
    let (game, number) = line.split_once('.')?;
    Some((games, (game.parse().ok()?, number.parse().ok()?)))
}
