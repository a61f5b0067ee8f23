//! A game's stream: its updates and its chat.

use async_stream::try_stream;
use futures::stream::BoxStream;
use hexhall_command::News;
use hexhall_identity::Caller;
use hexhall_proto::Error;
use hexhall_proto::encoded::{Encoded, put_field};
use hexhall_proto::v1::stream_updates_response::Item;
use hexhall_proto::v1::{StreamUpdatesRequest, StreamUpdatesResponse, TokenScope};
use hexhall_store::chat;
use hexhall_table::delay;
use hexhall_table::edition::{Detail, Reader};
use tonic::{Response, Status};

use super::access::{self, player_id};
use super::chat::MAX_PAGE;
use super::delay::LateFeed;
use super::fields;
use super::read::no_such_version;
use crate::crowd::Crowd;
use crate::rpc::exhausted;
use crate::{Services, language};

pub(super) type Updates = BoxStream<'static, Result<Encoded<StreamUpdatesResponse>, Status>>;

const UPDATE_FIELD: u32 = 1;

impl Services {
    pub(super) async fn follow(
        &self,
        caller: Caller,
        request: StreamUpdatesRequest,
    ) -> Result<Response<Updates>, Error> {
        let (game, reader) = (fields::game_id(&request.id)?, player_id(&caller));
        let after = fields::cursor("after", request.after, "")?;
        let chat_after = request.chat_after.map(|number| fields::cursor("chatAfter", number, "")).transpose()?;
        let latest = self.games.visible(&caller, game, &request.invite_code).await?;
        let audience = access::audience(&latest, &caller, request.seat, request.open_hands)?;
        if latest.is_over() && after >= latest.version() {
            return Ok(exhausted());
        }
        if after > latest.version() {
            return Err(no_such_version(&latest, after));
        }

        let mut feed = LateFeed::new(self.games.tables().feed(game, after).await?, self, &caller, audience);
        let mut chat_cursor = match chat_after {
            Some(number) => number.cast_signed(),
            None => chat::latest(self.database.pool(), &[game]).await?.first().map_or(0, |&(_, number)| number),
        };
        let (services, opened_at, is_private) = (self.clone(), latest.version(), latest.terms().private);
        let (language, usual_delay) = (language::current(), delay::of(latest.terms()));
        let mut news = chat_after.map(|_| News::Chat);
        let detail = match (request.with_changes, request.with_game) {
            (true, _) => Detail::Changes,
            (false, true) => Detail::Game,
            (false, false) => Detail::Decisions,
        };
        let mut viewer = Reader { audience, detail, explain: request.explain, held: None };
        let mut response = Response::new(Box::pin(try_stream! {
            loop {
                match news.take() {
                    Some(News::Version(table)) => {
                        // Whoever is removed from a private lobby, or has an old code, stops seeing it.
                        if table.version() > opened_at {
                            access::check(&table, &caller, &request.invite_code)?;
                        }
                        let edition = services.edition(&table, &language, detail != Detail::Decisions).await?;
                        let mut item = Vec::new();
                        put_field(&mut item, UPDATE_FIELD, &[&edition.update(&table, &mut viewer)?]);
                        // A reader may stall here, and a fork's first version holds its whole past.
                        drop((table, edition));
                        yield Encoded::new(item);
                    }
                    Some(News::Chat) if is_private && access::lacks(&caller, TokenScope::Chat) => {}
                    Some(News::Chat) => {
                        let head = services.games.tables().cached(game);
                        let watcher = access::live_reader(&caller).or(reader.filter(|_| !access::lacks(&caller, TokenScope::Chat)));
                        let delay = head.map_or(usual_delay, |head| head.delay_for(watcher));
                        let page = Box::pin(services.chat_page(game, reader, chat_cursor, MAX_PAGE, delay)).await?;
                        feed.recall_chat_at(page.next_due);
                        (chat_cursor, news) = (page.cursor, page.more.then_some(News::Chat));
                        // A line can overtake the version that shuts its reader out.
                        if is_private && !page.messages.is_empty() {
                            Box::pin(services.games.visible(&caller, game, &request.invite_code)).await?;
                        }
                        for message in page.messages {
                            yield StreamUpdatesResponse { item: Some(Item::Chat(message)) }.into();
                        }
                    }
                    _ => match feed.next().await? {
                        Some(next) => news = Some(next),
                        None => break,
                    },
                }
            }
        }) as Updates);
        if latest.is_onlooker(audience) {
            response.extensions_mut().insert(Crowd);
        }
        Ok(response)
    }
}
