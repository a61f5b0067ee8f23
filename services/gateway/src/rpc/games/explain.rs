//! The catalogue of a ruleset, and the preview of a move.

use hexhall_identity::{Caller, parse_optional_id};
use hexhall_proto::v1 as pb;
use hexhall_proto::{Error, json};
use hexhall_rules::Ruleset;

use super::fields::invalid;
use crate::{Services, language};

const USUAL_PLAYERS: i32 = 4;
/// Four times what the ruleset with the most options needs.
const MAX_OPTIONS_BYTES: usize = 4096;

fn options(text: &str) -> Result<Option<prost_types::Struct>, Error> {
    if text.len() > MAX_OPTIONS_BYTES {
        return Err(invalid("options", format!("options may have at most {MAX_OPTIONS_BYTES} bytes.")));
    }
    if text.trim().is_empty() {
        return Ok(None);
    }
    let object = serde_json::from_str(text)
        .map_err(|why| invalid("options", format!(r#"options must be JSON like {{"victoryPoints": 12}}: {why}."#)))?;
    Ok(Some(json::value_to_struct(&object)))
}

impl Services {
    pub(super) async fn catalog(&self, request: &pb::GetCatalogRequest) -> Result<pb::GetCatalogResponse, Error> {
        let ruleset: &Ruleset =
            request.id.parse().map_err(|why| Error::not_found("UNKNOWN_RULESET", format!("{why}")))?;
        let players = if request.players == 0 { USUAL_PLAYERS } else { request.players };
        let map = match parse_optional_id("mapId", &request.map_id)? {
            Some(id) => Some(self.lobby.maps().design(id).await?),
            None => None,
        };
        let rules = hexhall_wire::rules_on(map.as_ref(), ruleset.id(), players, options(&request.options)?.as_ref())?;
        Ok(hexhall_wire::catalog(&rules, &language::current()))
    }

    pub(super) async fn preview(
        &self,
        caller: &Caller,
        request: &pb::PreviewActionRequest,
    ) -> Result<pb::PreviewActionResponse, Error> {
        let player = caller.require_player()?.id;
        let table = self.games.named(caller, &request.id).await?;
        let preview = table.preview(player, request.seat, request.action.as_ref())?;
        Ok(pb::PreviewActionResponse { version: table.version().cast_signed(), preview: Some(preview) })
    }
}
