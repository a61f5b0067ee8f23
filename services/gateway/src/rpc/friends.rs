//! Friends and their presence.

use hexhall_identity::parse_id;
use hexhall_proto::v1::{self as pb, friend_service_server::FriendService};
use tonic::{Request, Response};

use super::{Reply, Services};
use crate::auth;

#[tonic::async_trait]
impl FriendService for Services {
    async fn get_player_by_username(
        &self,
        request: Request<pb::GetPlayerByUsernameRequest>,
    ) -> Reply<pb::GetPlayerByUsernameResponse> {
        let player = Some(self.identity.by_username(&request.get_ref().username).await?);
        Ok(Response::new(pb::GetPlayerByUsernameResponse { player }))
    }

    async fn add_friend(&self, request: Request<pb::AddFriendRequest>) -> Reply<pb::AddFriendResponse> {
        let (player, other) = (auth::player(&request)?.id, parse_id("playerId", &request.get_ref().player_id)?);
        Ok(Response::new(pb::AddFriendResponse { friendship: self.identity.befriend(player, other).await?.into() }))
    }

    async fn remove_friend(&self, request: Request<pb::RemoveFriendRequest>) -> Reply<pb::RemoveFriendResponse> {
        let (player, other) = (auth::player(&request)?.id, parse_id("playerId", &request.get_ref().player_id)?);
        self.identity.unfriend(player, other).await?;
        Ok(Response::new(pb::RemoveFriendResponse {}))
    }

    async fn list_friends(&self, request: Request<pb::ListFriendsRequest>) -> Reply<pb::ListFriendsResponse> {
        let player = auth::player(&request)?.id;
        let friends = self.identity.friends(player).await?;
        let watchable = Vec::from_iter(friends.iter().filter_map(|&(_, id)| id));
        let games = self.games.lists().live_games_of(&watchable).await?;
        let friends = friends.into_iter().map(|(friend, id)| {
            let game_id = id.and_then(|id| games.get(&id)).map(ToString::to_string).unwrap_or_default();
            pb::Friend { game_id, ..friend }
        });
        let privacy = Some(self.identity.privacy(player).await?);
        Ok(Response::new(pb::ListFriendsResponse { friends: friends.collect(), privacy }))
    }

    async fn update_privacy(&self, request: Request<pb::UpdatePrivacyRequest>) -> Reply<pb::UpdatePrivacyResponse> {
        let privacy = Some(self.identity.set_privacy(auth::player(&request)?.id, request.get_ref()).await?);
        Ok(Response::new(pb::UpdatePrivacyResponse { privacy }))
    }
}
