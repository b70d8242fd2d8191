//! How far a line reaches, and the iroh endpoint that goes so far and no further.
//!
//! iroh's defaults would publish the player's address, probe for captive portals and fall back on public name
//! servers. None of that is used.

use crate::invitation::{Address, MOST_SOCKETS};
use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, VarInt, presets};
use iroh::{Endpoint, EndpointAddr, NetReportConfig, PublicKey, RelayConfig, RelayMap, RelayMode, RelayUrl, SecretKey};
use rules::{PlayerKey, Signer};
use serde::{Deserialize, Serialize};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

/// It never changes, so that any two versions get far enough to say which is older.
pub(crate) const ALPN: &[u8] = b"linstock/live";
const SILENCE_OF_A_BROKEN_LINE: Duration = Duration::from_secs(12);
const BETWEEN_SIGNS_OF_LIFE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    /// Only the other players' computers are contacted.
    #[default]
    ThisNetwork,
    /// Those that iroh's makers run.
    PublicRelays,
    /// A club's own, by its address.
    Relay(String),
}

/// `public`, or the address of a relay.
impl FromStr for Reach {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("public") {
            return Ok(Self::PublicRelays);
        }
        relay_url(text).map(|url| Self::Relay(url.to_string()))
    }
}

fn relay_url(text: &str) -> Result<RelayUrl, String> {
    let url = text.trim().parse::<RelayUrl>().ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("A relay's address begins with https:// or http://, as in https://relay.example.org.".to_owned())
}

/// An IP address, with or without a port.
pub fn read_bind_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    let bare = text.trim_matches(['[', ']']).parse::<IpAddr>().map(|ip| SocketAddr::new(ip, 0));
    text.parse().or(bare).map_err(|_| "This must be an IP address, as in 192.168.1.20 or 192.168.1.20:7000.".to_owned())
}

impl Reach {
    /// That which an invitation's relay asks for.
    pub fn of_relay(relay: &str) -> Self {
        let is_public = relay_url(relay).is_ok_and(|url| RelayMode::Default.relay_map().contains(&url));
        if is_public { Self::PublicRelays } else { Self::Relay(relay.to_owned()) }
    }

    fn relay_mode(&self) -> Result<RelayMode, String> {
        Ok(match self {
            Self::ThisNetwork => RelayMode::Disabled,
            Self::PublicRelays => RelayMode::Default,
            Self::Relay(text) => {
                let url = relay_url(text)?;
                // Only a relay with a certificate can tell an end its outside address.
                let relay = if url.scheme() == "https" { RelayConfig::from(url) } else { RelayConfig::new(url, None) };
                RelayMode::Custom(RelayMap::from(relay))
            }
        })
    }

    /// Where to call the host. The relay that his invitation names is used only if it is within this reach.
    pub(crate) fn way_to(&self, host: &Address) -> Result<EndpointAddr, String> {
        let key = PublicKey::from_bytes(&host.key.bytes()).map_err(|_| "This invitation names no host.")?;
        let relay = match self {
            Self::ThisNetwork => None,
            Self::PublicRelays => host.relay.as_ref().filter(|relay| Self::of_relay(relay) == *self),
            Self::Relay(own) => Some(own),
        };
        let direct = host.sockets.iter().fold(EndpointAddr::new(key), |way, &socket| way.with_ip_addr(socket));
        Ok(relay.map(|relay| relay_url(relay)).transpose()?.into_iter().fold(direct, EndpointAddr::with_relay_url))
    }
}

/// Where an endpoint's sockets are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sockets {
    /// On every network of this computer, with this port for IPv4. With 0 the system chooses.
    Everywhere(u16),
    At(SocketAddr),
    /// Everything goes through the relay.
    None,
}

pub(crate) async fn open_endpoint(signer: &Signer, reach: &Reach, sockets: Sockets) -> Result<Endpoint, String> {
    let mut names = DnsResolver::builder().disable_fallback();
    if *reach != Reach::ThisNetwork {
        names = names.with_system_defaults();
    }
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(SILENCE_OF_A_BROKEN_LINE.try_into().ok())
        .keep_alive_interval(BETWEEN_SIGNS_OF_LIFE)
        .max_concurrent_bidi_streams(VarInt::from_u32(1))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .datagram_receive_buffer_size(None);
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&signer.private_bytes()))
        .alpns(vec![ALPN.to_vec()])
        .relay_mode(reach.relay_mode()?)
        .dns_resolver(names.build())
        .net_report_config(probes)
        .transport_config(transport.build());
    let (builder, place) = match sockets {
        Sockets::Everywhere(port) => {
            (builder.bind_addr(SocketAddr::from((Ipv4Addr::UNSPECIFIED, port))), String::new())
        }
        Sockets::At(socket) => (builder.clear_ip_transports().bind_addr(socket), format!(" at {socket}")),
        Sockets::None => (Ok(builder.clear_ip_transports()), String::new()),
    };
    let unopened = |cause: String| format!("No line can be opened{place}: {cause}.");
    builder.map_err(|error| unopened(error.to_string()))?.bind().await.map_err(|error| unopened(format!("{error:#}")))
}

/// For an invitation.
pub(crate) fn address_of(endpoint: &Endpoint) -> Address {
    let own = endpoint.addr();
    Address {
        key: PlayerKey::new(*own.id.as_bytes()),
        sockets: own.ip_addrs().copied().take(MOST_SOCKETS).collect(),
        relay: own.relay_urls().next().map(ToString::to_string),
    }
}
