//! One signed request to a receiver.

use std::{
    error::Error,
    iter,
    sync::{Arc, OnceLock},
    time::Duration,
};

use reqwest::{
    Client, StatusCode,
    header::{CONTENT_TYPE, RETRY_AFTER},
    redirect::Policy,
};

use crate::{
    guard::{Guard, Resolver},
    schedule, secrets,
    worker::Job,
};

/// What a receiver said.
#[derive(Clone, Copy)]
pub(crate) struct Answer {
    pub(crate) status: StatusCode,
    pub(crate) retry_after: Option<Duration>,
}

pub(crate) struct Sender {
    guard: Arc<Guard>,
    timeout: Duration,
    /// Built at first use, since it reads the system's certificates.
    client: OnceLock<Result<Client, String>>,
}

impl Sender {
    pub(crate) fn new(guard: Arc<Guard>, timeout: Duration) -> Self {
        Self { guard, timeout, client: OnceLock::new() }
    }

    /// The receiver's answer, or why there is none. Its body is never read.
    pub(crate) async fn send(&self, job: &Job, body: String) -> Result<Answer, String> {
        // The operator may allow less now than when the webhook was registered.
        let url = self.guard.check_url(&job.url).map_err(|error| error.to_string())?;
        let client = self.client()?;
        let (id, time) = (job.id.to_string(), job.time.unix_timestamp());
        let request = client
            .post(url)
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-signature", secrets::sign(&job.secrets, &id, time, &body)?)
            .header("webhook-id", id)
            .header("webhook-timestamp", time)
            .body(body);
        let response = request.send().await.map_err(explain)?;
        let header = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
        let retry_after = header.and_then(|header| schedule::retry_after(header, job.time.into()));
        Ok(Answer { status: response.status(), retry_after })
    }

    pub(crate) fn client(&self) -> Result<&Client, String> {
        Ok(self.client.get_or_init(|| self.build()).as_ref()?)
    }

    fn build(&self) -> Result<Client, String> {
        #[allow(deprecated, reason = "ring is the provider that sqlx is built with")]
        rustls::crypto::ring::default_provider().install_default().ok();
        Client::builder()
            .user_agent(concat!("Hexhall/", env!("CARGO_PKG_VERSION")))
            .timeout(self.timeout)
            .dns_resolver(Resolver(self.guard.clone()))
            // A redirect or a proxy would lead to an address that the guard has not seen.
            .redirect(Policy::none())
            .no_proxy()
            .build()
            .map_err(explain)
    }
}

/// The innermost cause, which is the one that says something.
pub(crate) fn explain(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return "the receiver did not answer in time".to_owned();
    }
    let error = error.without_url();
    let causes = iter::successors(Some(&error as &dyn Error), |&error| error.source());
    format!("{:.300}", causes.last().map(ToString::to_string).unwrap_or_default())
}
