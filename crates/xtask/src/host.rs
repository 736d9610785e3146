//! A plain static server for dist/.

use std::fs;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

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

pub fn serve(Options { address, port, folder }: &Options) -> Result<()> {
    let server = Server::http((address.as_str(), *port))
        .map_err(|error| anyhow!("cannot listen on {address}:{port} ({error}); try --port"))?;
    let prefix = format!("/{}/", folder.trim_matches('/')).replace("//", "/");
    println!("Plyground is at http://{address}:{port}{prefix}");
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default();
        let response = path.strip_prefix(&prefix).and_then(file);
        let not_found = || Response::from_string("Not found").with_status_code(404);
        // A browser that hangs up is no reason to stop.
        request.respond(response.unwrap_or_else(not_found)).ok();
    }
    Ok(())
}

fn file(name: &str) -> Option<Response<std::io::Cursor<Vec<u8>>>> {
    let page = if name.is_empty() || name.ends_with('/') { "index.html" } else { "" };
    let path = dist().join(format!("{name}{page}")).canonicalize().ok()?;
    path.strip_prefix(dist().canonicalize().ok()?).ok()?;
    let kind = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    let header = Header::from_bytes("Content-Type", kind).ok()?;
    Some(Response::from_data(fs::read(path).ok()?).with_header(header))
}
