//! The worker that runs every job. It is built for speed.

fn main() {
    plyground_worker::serve(plyground_jobs::Order::run);
}
