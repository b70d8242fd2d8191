//! The connections, on a thread of their own. They carry frames, and know nothing of what is in them.

use crate::end::LinkId;
use crate::invitation::Address;
use crate::reach::{ALPN, Reach, Sockets, address_of, open_endpoint};
use crate::wire::MOST_FRAME_BYTES;
use iroh::endpoint::{Connection, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use rules::{PlayerKey, Signer};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const MOST_CONNECTIONS: usize = 2 * rules::MOST_PLAYERS;
/// Of one connection, that have been read and not yet dealt with. A faster sender is made to wait.
const MOST_FRAMES_WAITING: usize = 4;
const PATIENCE_FOR_A_CALL: Duration = Duration::from_secs(8);
const PATIENCE_FOR_THE_RELAY: Duration = Duration::from_secs(10);
const PATIENCE_FOR_A_FRAME: Duration = Duration::from_secs(90);
/// For the last frames of a connection that is closing.
pub(crate) const LINGER: Duration = Duration::from_secs(5);
const BETWEEN_CALLS: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(4)];

pub(crate) enum News {
    /// The host's own, once it is as good as it will be.
    Address(Address),
    /// Dropping the sender closes the connection.
    Opened(LinkId, PlayerKey, UnboundedSender<Vec<u8>>),
    Frame(LinkId, Vec<u8>, OwnedSemaphorePermit),
    Closed(LinkId),
}

type Report = Arc<dyn Fn(News) + Send + Sync>;

pub(crate) struct Plan {
    pub signer: Signer,
    pub reach: Reach,
    /// The first that can be opened is.
    pub sockets: Vec<Sockets>,
    /// None for the host.
    pub calls: Option<EndpointAddr>,
}

/// Dropping it ends the thread, once the connections have closed.
pub(crate) struct Net {
    pub port: Option<u16>,
    _stop: oneshot::Sender<()>,
}

impl Net {
    /// Returns once the sockets are open. `running` is dropped when the thread ends.
    pub fn start(
        plan: Plan,
        running: mpsc::Sender<()>,
        report: impl Fn(News) + Send + Sync + 'static,
    ) -> Result<Self, String> {
        let unstarted = |error: std::io::Error| format!("No line can be opened: {error}.");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(unstarted)?;
        let ((stop, stopped), (opened, port)) = (oneshot::channel(), mpsc::channel());
        let work = move || {
            runtime.block_on(run(plan, opened, stopped, Arc::new(report)));
            runtime.shutdown_background();
            drop(running);
        };
        std::thread::Builder::new().name("live connections".to_owned()).spawn(work).map_err(unstarted)?;
        let port = port.recv().unwrap_or(Err("No line can be opened.".to_owned()))?;
        Ok(Self { port, _stop: stop })
    }
}

async fn run(
    plan: Plan,
    opened: mpsc::Sender<Result<Option<u16>, String>>,
    stopped: oneshot::Receiver<()>,
    report: Report,
) {
    let mut endpoint = Err(String::new());
    for &sockets in &plan.sockets {
        if endpoint.is_err() {
            endpoint = open_endpoint(&plan.signer, &plan.reach, sockets).await;
        }
    }
    let port = |endpoint: &Endpoint| endpoint.bound_sockets().into_iter().min().map(|socket| socket.port());
    opened.send(endpoint.as_ref().map(port).map_err(String::clone)).ok();
    let Ok(endpoint) = endpoint else { return };
    let mut links = JoinSet::new();
    let work = async {
        match plan.calls {
            Some(host) => call(&endpoint, host, &mut links, &report).await,
            None => _ = tokio::join!(listen(&endpoint, &mut links, &report), announce(&endpoint, &plan.reach, &report)),
        }
    };
    tokio::select! {
        () = work => {}
        _ = stopped => {}
    }
    timeout(LINGER, links.join_all()).await.ok();
    timeout(Duration::from_secs(1), endpoint.close()).await.ok();
}

async fn announce(endpoint: &Endpoint, reach: &Reach, report: &Report) {
    let is_ready = async {
        if *reach != Reach::ThisNetwork {
            return endpoint.online().await;
        }
        while endpoint.addr().is_empty() {
            sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(PATIENCE_FOR_THE_RELAY, is_ready).await.ok();
    report(News::Address(address_of(endpoint)));
}

async fn listen(endpoint: &Endpoint, links: &mut JoinSet<()>, report: &Report) {
    for id in (0..u64::MAX).map(LinkId) {
        let Some(incoming) = endpoint.accept().await else { return };
        while links.try_join_next().is_some() {}
        if links.len() >= MOST_CONNECTIONS {
            incoming.refuse();
            continue;
        }
        let answer = async move {
            let connection = incoming.accept().ok()?.await.ok()?;
            let streams = connection.accept_bi().await.ok()?;
            Some((streams, connection))
        };
        let report = report.clone();
        links.spawn(async move {
            if let Ok(Some((streams, connection))) = timeout(2 * PATIENCE_FOR_A_CALL, answer).await {
                carry(id, connection, streams, report).await;
            }
        });
    }
}

/// Calls again whenever the line breaks, and less often the longer that nobody answers.
async fn call(endpoint: &Endpoint, host: EndpointAddr, links: &mut JoinSet<()>, report: &Report) {
    let mut pause = BETWEEN_CALLS[0];
    for id in (0..u64::MAX).map(LinkId) {
        let ring = async {
            let connection = endpoint.connect(host.clone(), ALPN).await.ok()?;
            let streams = connection.open_bi().await.ok()?;
            Some((streams, connection))
        };
        if let Ok(Some((streams, connection))) = timeout(PATIENCE_FOR_A_CALL, ring).await {
            links.spawn(carry(id, connection, streams, report.clone()));
            links.join_next().await;
            pause = BETWEEN_CALLS[0];
        }
        sleep(pause).await;
        pause = (2 * pause).min(BETWEEN_CALLS[1]);
    }
}

/// Whichever end closes first, each takes what the other had still to say.
async fn carry(id: LinkId, connection: Connection, (send, receive): (SendStream, RecvStream), report: Report) {
    let (outlet, frames) = unbounded_channel();
    report(News::Opened(id, PlayerKey::new(*connection.remote_id().as_bytes()), outlet));
    let (reading, writing) = (read_frames(id, receive, &report), write_frames(send, frames));
    tokio::pin!(reading, writing);
    tokio::select! {
        _ = &mut reading => {
            report(News::Closed(id));
            timeout(LINGER, writing).await.ok();
        }
        _ = &mut writing => {
            timeout(LINGER, reading).await.ok();
            report(News::Closed(id));
        }
    }
    connection.close(0_u32.into(), b"");
}

async fn read_frames(id: LinkId, mut stream: RecvStream, report: &Report) -> Option<()> {
    let room = Arc::new(Semaphore::new(MOST_FRAMES_WAITING));
    loop {
        let permit = room.clone().acquire_owned().await.ok()?;
        let mut length = [0; 4];
        stream.read_exact(&mut length).await.ok()?;
        let length = u32::from_be_bytes(length) as usize;
        // The reader of frames refuses one that is too large, and says so.
        let mut frame = vec![0; length.min(MOST_FRAME_BYTES + 1)];
        if length > MOST_FRAME_BYTES {
            report(News::Frame(id, frame, permit));
            return None;
        }
        stream.read_exact(&mut frame).await.ok()?;
        report(News::Frame(id, frame, permit));
    }
}

async fn write_frames(mut stream: SendStream, mut frames: UnboundedReceiver<Vec<u8>>) -> Option<()> {
    while let Some(frame) = frames.recv().await {
        let bytes = [&u32::try_from(frame.len()).ok()?.to_be_bytes()[..], &frame].concat();
        timeout(PATIENCE_FOR_A_FRAME, stream.write_all(&bytes)).await.ok()?.ok()?;
    }
    stream.finish().ok()?;
    timeout(LINGER, stream.stopped()).await.ok()?.ok().map(drop)
}
