//! Ranks and pages.

use hexhall_service_tests::TestApp;
use serde_json::{Value, json};

use crate::support::*;

/// Rates 300 players, many of them alike and some at the edges of the counts' buckets. Returns
/// the whole leaderboard as [id, rank], ranked the slow way.
async fn crowd(app: &TestApp) -> Vec<Value> {
    let pool = app.pool().await;
    sqlx::raw_sql(
        "INSERT INTO players (id, display_name, bot)
         SELECT md5(n::text)::uuid, n, false FROM generate_series(1, 300) AS n;
         INSERT INTO ratings (player_id, queue, season, games, career_games, listed, rating)
         SELECT md5(n::text)::uuid, 'base-3', '', 1, 1, true, CASE n % 5
             WHEN 0 THEN 153200
             WHEN 1 THEN 4096 * 36 + n % 3 - 1
             WHEN 2 THEN 64 * (2300 + n % 4) + n % 3 - 1
             WHEN 3 THEN 40 * n - 6000
             ELSE 140000 + n * n % 20011 END
         FROM generate_series(1, 300) AS n;
         UPDATE ratings SET rating = rating + 4097 WHERE player_id < '20000000000000000000000000000000';
         UPDATE ratings SET listed = false WHERE player_id > 'f0000000000000000000000000000000'",
    )
    .execute(&pool)
    .await
    .unwrap();
    let ranked = sqlx::query_as(
        "SELECT player_id::text, rank() OVER (ORDER BY rating DESC) FROM ratings WHERE listed
         ORDER BY rating DESC, player_id DESC",
    );
    let ranked: Vec<(String, i64)> = ranked.fetch_all(&pool).await.unwrap();
    ranked.into_iter().map(|line| json!(line)).collect()
}

fn lines(page: &Value) -> Vec<Value> {
    items(&page["entries"]).iter().map(|entry| json!([entry["player"]["id"], entry["rank"]])).collect()
}

#[tokio::test]
async fn pages_lead_down_and_up_through_every_rank_and_centre_on_any_player() {
    let app = app_with(json!({})).await;
    let all = crowd(&app).await;
    let client = app.anonymous();
    let read = async |query: String| client.get(&format!("/v1/leaderboards/base-3?{query}")).await.ok();

    let mut page = read("pageSize=7".into()).await;
    assert_eq!(page["players"], all.len());
    let mut down = lines(&page);
    while page["nextPageToken"] != "" {
        page = read(format!("pageSize=7&pageToken={}", text(&page["nextPageToken"]))).await;
        down.extend(lines(&page));
    }
    assert_eq!(down, all);

    let mut up = lines(&page);
    while page["previousPageToken"] != "" {
        page = read(format!("pageSize=11&pageToken={}", text(&page["previousPageToken"]))).await;
        up.splice(..0, lines(&page));
    }
    assert_eq!(up, all);

    for index in (0..all.len()).step_by(9).chain([1, all.len() - 1]) {
        let id = text(&all[index][0]);
        let start = index.saturating_sub(2).min(all.len() - 5);
        let page = read(format!("pageSize=5&around={id}")).await;
        assert_eq!(lines(&page), all[start..start + 5]);
        assert_eq!(page["previousPageToken"] == "", start == 0);
        assert_eq!(page["nextPageToken"] == "", start + 5 == all.len());
        let profile = client.get(&format!("/v1/players/{id}/profile")).await.ok();
        assert_eq!(profile["profile"]["ratings"][0]["rank"], all[index][1]);
    }
    assert_eq!(lines(&read(String::new()).await), all[..50]);
    assert_eq!(lines(&read("pageSize=1000".into()).await), all[..200]);
}

#[tokio::test]
async fn around_me_needs_a_rated_caller_and_other_mistakes_are_named_too() {
    let app = app_with(json!({})).await;
    let ann = app.guest("Ann").await;
    let read = async |rest: &str| ann.get(&format!("/v1/leaderboards/{rest}")).await;
    assert_eq!(read("base-3").await.ok()["entries"], json!([]));
    assert_eq!(read("base-3?season=2001-Q1").await.ok()["season"], "2001-q1");
    read("base-3?around=me").await.refused(404, "NOT_RANKED");
    read("base-4").await.refused(404, "QUEUE_NOT_FOUND");
    read("base-3?season=2001-q5").await.refused(404, "SEASON_NOT_FOUND");
    for query in ["around=you", "pageToken=7", "pageToken=n1_2", "pageToken=é", "pageSize=-1", "season=a+b"] {
        let field = query.split('=').next().unwrap();
        assert!(read(&format!("base-3?{query}")).await.refused(400, "INVALID_FIELD").contains(field));
    }
    assert_eq!(app.anonymous().get("/v1/leaderboards/base-3?around=me").await.status, 401);

    rate(&app, &ann, 1600).await;
    assert_eq!(lines(&read("Base-3?around=me").await.ok()), [json!([ann.id, 1])]);
    let beyond = format!("base-3?pageToken=n{}_{}", i32::MIN, ann.id);
    assert_eq!(read(&beyond).await.ok()["entries"], json!([]));
}
