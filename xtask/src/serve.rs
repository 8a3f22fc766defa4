//! Serves the page and its Python, to this computer only.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;

use anyhow::{Context, Result};
use xshell::Shell;

const USUAL_PORT: u16 = 8000;

pub fn serve(sh: &Shell, port: Option<u16>) -> Result<()> {
    let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => listen(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Logit Lab is at http://{}/  (Ctrl+C stops it)", listener.local_addr()?);
    for stream in listener.incoming().flatten() {
        let folder = sh.current_dir().join("dist");
        // Browsers open spare connections and send nothing on them.
        std::thread::spawn(move || answer(stream, &folder));
    }
    Ok(())
}

fn answer(mut stream: TcpStream, folder: &Path) -> std::io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|header| !header.is_empty()).collect();
    let (file, kind) = match request.first().is_some_and(|it| it.starts_with("GET /python.js")) {
        true => ("python.js", "text/javascript"),
        false => ("index.html", "text/html"),
    };
    let (status, body) = match std::fs::read(folder.join(file)) {
        Ok(body) => ("200 OK", body),
        Err(_) => ("404 Not Found", vec![]),
    };
    let headers = format!("Content-Type: {kind}\r\nCache-Control: no-store\r\nConnection: close");
    write!(stream, "HTTP/1.1 {status}\r\n{headers}\r\nContent-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(&body)
}
