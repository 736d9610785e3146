//! A static server for dist/.

use anyhow::{Context, Result};
use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::site::dist;

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets phones on the same network in
    #[arg(long, default_value = "127.0.0.1")]
    address: String,
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Serve the site from this folder of the address, as many hosts do
    #[arg(long, default_value = "")]
    folder: String,
}

#[tokio::main]
pub async fn serve(Options { address, port, folder }: &Options) -> Result<()> {
    let listener = TcpListener::bind((address.as_str(), *port))
        .await
        .with_context(|| format!("cannot listen on {address}:{port}; try --port"))?;
    let prefix = format!("/{}/", folder.trim_matches('/')).replace("//", "/");
    let site = match prefix.as_str() {
        "/" => Router::new().fallback_service(ServeDir::new(dist())),
        _ => Router::new().nest_service(&prefix, ServeDir::new(dist())),
    };
    // A browser asks whether each file has changed, so that a new build shows at once.
    let revalidate =
        SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    println!("Plyground is at http://{address}:{port}{prefix}");
    Ok(axum::serve(listener, site.layer(CompressionLayer::new()).layer(revalidate)).await?)
}
