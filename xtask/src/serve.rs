//! Serves the one file that the page is, to this computer only.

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
        let page = sh.current_dir().join(crate::PAGE);
        // Browsers open spare connections and send nothing on them.
        std::thread::spawn(move || answer(stream, &page));
    }
    Ok(())
}

fn answer(mut stream: TcpStream, page: &Path) -> std::io::Result<()> {
    let request = BufReader::new(&stream).lines().map_while(Result::ok);
    request.take_while(|header| !header.is_empty()).for_each(drop);
    let body = std::fs::read(page)?;
    let headers = "Content-Type: text/html\r\nCache-Control: no-store\r\nConnection: close";
    write!(stream, "HTTP/1.1 200 OK\r\n{headers}\r\nContent-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(&body)
}
