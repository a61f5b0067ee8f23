//! The callers, and the things of the owner's that they try to reach.

use hexhall_service_tests::{Client, TestApp, eventually, example_map};
use serde_json::{Value, json};
use uuid::Uuid;

/// Only its app knows this, and no reply to anyone else repeats it.
pub(crate) const OWNERS_USER_ID: &str = "customer-4711";

pub(crate) struct World {
    pub(crate) openapi: Value,
    nobody: Client,
    revoked: Client,
    stranger: Client,
    other_app: Client,
    opponent: Client,
    pub(crate) own_app: Client,
    pub(crate) owner: Client,
    pub(crate) app: TestApp,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

async fn user(app: &TestApp, studio: &Client, user_id: &str) -> Client {
    let path = format!("/v1/apps/{}/player-tokens", studio.id);
    app.logged_in(&studio.post(&path, json!({"userId": user_id})).await.ok())
}

impl World {
    pub(crate) async fn new() -> Self {
        let app = TestApp::with(&["--webhook-networks", "127.0.0.1"]).await;
        let own_app = app.studio("own").await;
        // It was the owner's, and the server has seen it work.
        let revoked = user(&app, &own_app, OWNERS_USER_ID).await;
        revoked.delete("/v1/sessions/current").await.ok();
        Self {
            openapi: app.anonymous().get("/openapi.json").await.ok(),
            nobody: app.anonymous(),
            revoked,
            stranger: user(&app, &own_app, "stranger").await,
            other_app: app.studio("other").await,
            opponent: user(&app, &own_app, "opponent").await,
            owner: user(&app, &own_app, OWNERS_USER_ID).await,
            own_app,
            app,
        }
    }

    /// In the order of the table's columns.
    pub(crate) fn callers(&self) -> [&Client; 7] {
        let Self { nobody, revoked, stranger, other_app, opponent, own_app, owner, .. } = self;
        [nobody, revoked, stranger, other_app, opponent, own_app, owner]
    }

    /// A request with each `$name` in `template` made anew.
    pub(crate) async fn fill(&self, template: &str) -> Value {
        let mut parts = template.split('$');
        let mut request = parts.next().unwrap().to_owned();
        for part in parts {
            let (name, rest) = part.split_at(part.find('"').unwrap());
            request += &(self.make(name).await + rest);
        }
        serde_json::from_str(&request).unwrap()
    }

    async fn make(&self, name: &str) -> String {
        let (app, owner) = (&self.own_app, &self.owner);
        let of_app = |rest| format!("/v1/apps/{}/{rest}", app.id);
        match name {
            "app" => app.id.clone(),
            "other_app" => self.other_app.id.clone(),
            "owner" => owner.id.clone(),
            "opponent" => self.opponent.id.clone(),
            "bystander" => user(&self.app, app, &Uuid::new_v4().to_string()).await.id,
            "user" => {
                let user_id = Uuid::new_v4().to_string();
                user(&self.app, app, &user_id).await;
                user_id
            }
            "guest_token" => self.app.guest("Guest").await.token,
            "grant" => {
                text(&owner.post("/v1/me/tokens", json!({"name": "x", "scopes": ["read"]})).await.ok()["grant"]["id"])
            }
            "url" => self.app.url() + "/healthz",
            "lobby" => text(&self.lobby().await["id"]),
            "invite" => {
                let code = text(&self.lobby().await["inviteCode"]);
                let path = format!("/v1/invites/{code}");
                let listed = async || (owner.get(&path).await.status == 200).then_some(());
                eventually("the lobby is projected", listed).await;
                code
            }
            "game" => self.game(true).await,
            "public_game" => self.game(false).await,
            "sandbox" => {
                text(&owner.post("/v1/games", json!({"private": true, "sandbox": {}})).await.ok()["game"]["id"])
            }
            "ended" => {
                let game = self.game(true).await;
                app.post(&format!("/v1/moderation/games/{game}/abort"), json!({"reason": "x"})).await.ok();
                game
            }
            "username" => {
                let account = json!({"username": "dee", "password": "correct horse", "requestId": "dee"});
                text(&self.nobody.post("/v1/accounts", account).await.ok()["player"]["username"])
            }
            "cup" => self.cup().await,
            "map" => text(&owner.post("/v1/maps", example_map()).await.ok()["map"]["id"]),
            "session" => {
                let device = user(&self.app, app, OWNERS_USER_ID).await;
                text(&device.get("/v1/sessions").await.ok()["sessions"][0]["id"])
            }
            "refresh_token" => text(&self.nobody.post("/v1/guests", json!({})).await.ok()["refreshToken"]),
            "ticket" => text(&owner.post("/v1/tickets", json!({"queue": "base-4"})).await.ok()["ticket"]["id"]),
            "report" => {
                let about = json!({"playerId": self.opponent.id});
                text(&owner.post("/v1/reports", about).await.ok()["report"]["id"])
            }
            "key" => text(&app.post(&of_app("keys"), json!({"scopes": ["keys"]})).await.ok()["key"]["id"]),
            "webhook" => {
                // Rows share one until it is deleted, since an app may have only a few.
                let url = json!({"url": self.app.url() + "/healthz", "requestId": "the webhook"});
                text(&app.post(&of_app("webhooks"), url).await.ok()["webhook"]["id"])
            }
            _ => panic!("the world has no {name}"),
        }
    }

    /// A private game that the owner hosts, with the opponent in it and two seats open.
    async fn lobby(&self) -> Value {
        let game = self.owner.post("/v1/games", json!({"private": true})).await.ok()["game"].take();
        let join = format!("/v1/games/{}/join", text(&game["id"]));
        self.opponent.post(&join, json!({"inviteCode": game["inviteCode"]})).await.ok();
        game
    }

    /// A private arena that the owner organises, with the opponent in it. The one before is called off, to make room.
    async fn cup(&self) -> String {
        let earlier = self.owner.get("/v1/tournaments?mine=true&pageSize=1").await.ok();
        if let Some(id) = earlier["tournaments"][0]["id"].as_str() {
            self.owner.post(&format!("/v1/tournaments/{id}/cancel"), json!({})).await.ok();
        }
        let request = json!({"name": "Cup", "format": "arena", "private": true});
        let cup = self.owner.post("/v1/tournaments", request).await.ok()["tournament"].take();
        let join = format!("/v1/tournaments/{}/join", text(&cup["id"]));
        self.opponent.post(&join, json!({"inviteCode": cup["inviteCode"]})).await.ok();
        text(&cup["id"])
    }

    /// A game in which the owner, in seat 0, is to place a settlement.
    async fn game(&self, private: bool) -> String {
        let seats = json!([{"playerId": self.owner.id}, {"playerId": self.opponent.id}, {"bot": "random"}]);
        let request = json!({"seats": seats, "keepSeatOrder": true, "private": private});
        text(&self.own_app.post("/v1/games", request).await.ok()["game"]["id"])
    }
}
