//! The worker that plays a first game over a slow line, until the whole one has come. It is built for size.

fn main() {
    plyground_worker::serve(plyground_jobs::EarlyOrder::run);
}
