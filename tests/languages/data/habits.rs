// Odd ways of reading, writing and exiting. The first argument picks one.

use std::io::{stdin, stdout, BufWriter, Read, Write};

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let mut buffered = BufWriter::new(stdout());
    write!(buffered, "{}", text).unwrap();
    match words[0].as_str() {
        "0" => print!("{:?}", words),
        "1" => std::process::exit(3),
        "2" => panic!("thrown"),
        _ => std::thread::spawn(move || print!("{}", text)).join().unwrap(),
    }
}
