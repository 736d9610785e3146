//! What a first visit loads.

fn main() {
    plyground_web::start_light();
}
