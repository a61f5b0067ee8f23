//! Table talk.

use hexhall_identity::Caller;
use hexhall_proto::Error;
use hexhall_proto::v1 as pb;
use hexhall_store::chat;
use hexhall_table::to_timestamp;
use time::{Duration, OffsetDateTime};
use uuid::Uuid;

use super::access::player_id;
use super::fields::{self, invalid};
use crate::Services;

const MAX_CHARS: usize = 500;
const MAX_LINES_PER_PLAYER: u32 = 500;
pub(super) const MAX_PAGE: u16 = 200;

/// What one read of a game's chat gave.
pub(crate) struct ChatPage {
    pub(crate) messages: Vec<pb::ChatMessage>,
    /// The last number read, shown or not.
    pub(super) cursor: i32,
    pub(super) more: bool,
    /// When the next line may be shown, if a delay holds it back.
    pub(super) next_due: Option<OffsetDateTime>,
}

impl Services {
    pub(super) async fn write_chat(
        &self,
        caller: &Caller,
        request: &pb::SendChatRequest,
    ) -> Result<Option<pb::ChatMessage>, Error> {
        let player = caller.require_player()?.id;
        let (text, request_id) = (one_line("text", &request.text)?, fields::request_id(&request.request_id)?);
        let table = self.games.named(caller, &request.id).await?;
        if !table.is_member(player) {
            return Err(Error::denied("NOT_SEATED", "Only a game's players and its host can write in its chat."));
        }
        self.identity.check_unrestricted(player, pb::Restriction::Chat).await?;
        let posted =
            chat::post(self.database.pool(), table.id(), player, &text, request_id, MAX_LINES_PER_PLAYER).await?;
        let message = posted.ok_or_else(|| {
            Error::refused(
                "CHAT_LIMIT_REACHED",
                format!("A player may write {MAX_LINES_PER_PLAYER} lines in one game."),
            )
        })?;
        if message.text != text {
            return Err(Error::invalid(
                "REQUEST_ID_REUSED",
                "This requestId sent another line. Give each request its own.",
            ));
        }
        self.games.tables().announce_chat(table.id(), message.number);
        Ok(self.present_chat(vec![message]).await?.pop())
    }

    pub(super) async fn read_chat(
        &self,
        caller: &Caller,
        request: &pb::ListChatRequest,
    ) -> Result<pb::ListChatResponse, Error> {
        let size = fields::page_size(request.page_size, MAX_PAGE, MAX_PAGE)?;
        let after = fields::cursor("after", request.after, &request.page_token)?.cast_signed();
        let table = self.games.visible(caller, fields::game_id(&request.id)?, &request.invite_code).await?;
        let delay = table.delay_for(player_id(caller));
        let ChatPage { messages, cursor, more, .. } =
            self.chat_page(table.id(), player_id(caller), after, size, delay).await?;
        Ok(pb::ListChatResponse { messages, next_page_token: if more { cursor.to_string() } else { String::new() } })
    }

    /// The lines after a number, without those of players whom the reader has muted or blocked.
    pub(crate) async fn chat_page(
        &self,
        game: Uuid,
        reader: Option<Uuid>,
        after: i32,
        size: u16,
        delay: Option<Duration>,
    ) -> Result<ChatPage, Error> {
        let mut lines = chat::read(self.database.pool(), game, after, u32::from(size) + 1).await?;
        let due =
            |line: &chat::Message| delay.map(|delay| line.create_time + delay).filter(|&due| due > self.database.now());
        let held = lines.iter().enumerate().find_map(|(index, line)| Some((index, due(line)?)));
        lines.truncate(held.map_or(usize::MAX, |(index, _)| index));
        let more = lines.len() > size.into();
        lines.truncate(size.into());
        let cursor = lines.last().map_or(after, |line| line.number);
        if let Some(reader) = reader.filter(|_| !lines.is_empty()) {
            let muted = self.identity.muted_by(reader).await?;
            lines.retain(|line| !muted.contains(&line.player_id));
        }
        Ok(ChatPage { messages: self.present_chat(lines).await?, cursor, more, next_due: held.map(|(_, due)| due) })
    }

    async fn present_chat(&self, lines: Vec<chat::Message>) -> Result<Vec<pb::ChatMessage>, Error> {
        let messages = lines.into_iter().map(|line| pb::ChatMessage {
            number: line.number,
            player: Some(pb::Player { id: line.player_id.to_string(), ..pb::Player::default() }),
            text: line.text,
            create_time: Some(to_timestamp(line.create_time)),
        });
        let mut messages: Vec<pb::ChatMessage> = messages.collect();
        let authors = messages.iter_mut().filter_map(|message| message.player.as_mut()).collect();
        self.name_players(authors).await?;
        Ok(messages)
    }
}

/// Line breaks and other control characters become spaces, so that no line can pose as two.
pub(crate) fn one_line(field: &str, text: &str) -> Result<String, Error> {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let line = text.replace("\r\n", " ").replace(is_control, " ");
    match line.trim().chars().count() {
        1..=MAX_CHARS => Ok(line.trim().to_owned()),
        count => Err(invalid(field, format!("{field} has {count} characters, and must have 1 to {MAX_CHARS}."))),
    }
}
