//! Works on the items of a stream on several threads, and hands the results over in the stream's order.

use std::sync::{Mutex, mpsc};
use std::thread;

/// Each thread takes its items from the stream itself, so what it reads is still in its cache when it works on it.
/// Only about one result for each thread waits for `deliver`, whose first error stops all.
pub fn map<Item, Made: Send, Error>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    work: impl Fn(Item) -> Made + Sync,
    deliver: impl FnMut(Made) -> Result<(), Error>,
) -> Result<(), Error> {
    if threads <= 1 {
        return items.map(work).try_for_each(deliver);
    }
    let items = Mutex::new(items.fuse());
    let (queue, promises) = mpsc::sync_channel(threads + 1);
    thread::scope(|scope| {
        for queue in vec![queue; threads] {
            let items = &items;
            let work = &work;
            let next = move || {
                let mut items = items.lock().ok()?;
                let item = items.next()?;
                let (writer, promise) = mpsc::sync_channel(1);
                queue.send(promise).ok().map(|()| (item, writer))
            };
            scope.spawn(move || {
                while let Some((item, writer)) = next() {
                    // Nobody waits for the result once `deliver` has failed.
                    drop(writer.send(work(item)));
                }
            });
        }
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(deliver)
    })
}
