//! The worker that runs every job.

fn main() {
    plyground_worker::serve(plyground_jobs::Order::run);
}
