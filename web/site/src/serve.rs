//! Serving the site on loopback, to try it.

use tiny_http::{Header, Response, Server};

use crate::{Error, assets::Files};

pub fn serve(files: &Files, port: u16) -> Result<(), Error> {
    let server = Server::http(("127.0.0.1", port)).map_err(|why| {
        format!("cannot listen on port {port}: {why}. Choose another with --port.")
    })?;
    println!("It is served at http://{}/ until Ctrl-C.", server.server_addr());
    for request in server.incoming_requests() {
        let name = match request.url().split('?').next().unwrap_or_default().trim_start_matches('/')
        {
            "" => "index.html",
            name => name,
        };
        let response = match files.get(name) {
            Some(contents) => {
                Response::from_data(contents.clone()).with_header(content_type(name)?)
            }
            None => Response::from_string("There is no such file.").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        drop(request.respond(response));
    }
    Ok(())
}

fn content_type(name: &str) -> Result<Header, Error> {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    Ok(Header::from_bytes("Content-Type", kind).map_err(|()| "a header is not ASCII")?)
}
